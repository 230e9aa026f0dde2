package sparkunaccent.repair

import java.lang.invoke.{MethodHandle, MethodHandles, MethodType}

import sparkunaccent.kernel.Rewriter
import sparkunaccent.kernel.bytes.{Memory, Output}

/** A call that lets most rows pass after a quick look, and repairs the others as a whole. */
abstract class Repairer extends Rewriter(new Output) {

  /**
   * The JIT cannot see through a handle in a field. If it inlined `rewriteSuspect` into the
   * generated code, it would have no room left for what every row needs.
   */
  private val outOfLine: MethodHandle = Repairer.RewriteSuspect

  /** True for all text that changes. */
  protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean

  protected def repair(text: Text): Text

  final override def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
    isSuspect(base, start, start + length) &&
      (outOfLine.invokeExact(this, base, start, length): Boolean)

  final def rewriteSuspect(base: AnyRef, start: Long, length: Int): Boolean = {
    val text = Repairer.textAt(base, start, length)
    val repaired = repair(text)
    if (repaired ne text) output.take(repaired.bytes, repaired.end)
    repaired ne text
  }
}

private[repair] object Repairer {
  private val RewriteSuspect = MethodHandles.lookup.findVirtual(
    classOf[Repairer],
    "rewriteSuspect",
    MethodType.methodType(classOf[Boolean], classOf[AnyRef], classOf[Long], classOf[Int])
  )

  /** A copy only if it does not lie in a byte array. */
  def textAt(base: AnyRef, start: Long, length: Int): Text = base match {
    case bytes: Array[Byte] =>
      val first = (start - Memory.arrayStart).toInt
      new Text(bytes, first, first + length)
    case _ => Text(Memory.toArray(base, start, length))
  }
}

final class MojibakeRepairer(private var mojibake: Mojibake) extends Repairer {
  private var isWestern = mojibake.isWestern

  override def use(argument: Any): Unit = {
    mojibake = argument.asInstanceOf[Mojibake]
    isWestern = mojibake.isWestern
  }

  override protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean =
    if (isWestern) Screens.WesternMojibake(base, start, end)
    else Screens.Unprintable(base, start, end)

  override protected def repair(text: Text): Text = mojibake.repair(text)
}

final class HtmlRepairer(unescape: Text => Text) extends Repairer {
  override protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean =
    Screens.Ampersand(base, start, end)

  override protected def repair(text: Text): Text = unescape(text)
}

final class InvisibleRepairer extends Repairer {
  override protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean =
    Screens.Unprintable(base, start, end)

  override protected def repair(text: Text): Text = Invisible.strip(text)
}
