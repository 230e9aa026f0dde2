package sparkunaccent.kernel

import java.lang.invoke.{MethodHandle, MethodHandles, MethodType}

import sparkunaccent.kernel.bytes.Output

/** A call that lets most rows pass after a quick look, and does much more for the others. */
abstract class ScreenedRewriter extends Rewriter(new Output) {

  /**
   * The JIT cannot see through a handle in a field. If it inlined `rewriteSuspect` into the
   * generated code, it would have no room left for what every row needs.
   */
  private val outOfLine: MethodHandle = ScreenedRewriter.RewriteSuspect

  /** True for all text that changes, and seldom for any other. */
  protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean

  /** As `rewrite`. */
  def rewriteSuspect(base: AnyRef, start: Long, length: Int): Boolean

  final override def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
    isSuspect(base, start, start + length) &&
      (outOfLine.invokeExact(this, base, start, length): Boolean)
}

private object ScreenedRewriter {
  private val RewriteSuspect = MethodHandles.lookup.findVirtual(
    classOf[ScreenedRewriter],
    "rewriteSuspect",
    MethodType.methodType(classOf[Boolean], classOf[AnyRef], classOf[Long], classOf[Int])
  )
}
