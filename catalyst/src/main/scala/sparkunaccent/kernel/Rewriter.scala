package sparkunaccent.kernel

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.bytes.Output

/**
 * A call from text to text.
 *
 * Spark 4's UTF8String has volatile fields, so building one costs as much as a short row's work.
 * The JIT leaves an object out if it can see all of its uses. So the work is done on an address,
 * and only the small `apply`, which the JIT inlines into generated code, touches a UTF8String.
 */
abstract class Rewriter(val output: Output) extends Call {

  /** Returns whether the text at this address changes. If so, the result is in `output`. */
  def rewrite(base: AnyRef, start: Long, length: Int): Boolean

  /** Leaves the result in `output`, even if it is the text itself. */
  final def rewriteOrCopy(base: AnyRef, start: Long, length: Int): Unit =
    if (!rewrite(base, start, length)) {
      output.begin()
      output.append(base, start, length)
    }

  /** Text that stays gets a new object too: the JIT keeps both of two that may be returned. */
  final def apply(text: UTF8String): UTF8String = {
    var base = text.getBaseObject
    var start = text.getBaseOffset
    var length = text.numBytes
    if (rewrite(base, start, length)) {
      start = output.resultAddress
      length = output.length
      base = output.finish()
    }
    UTF8String.fromAddress(base, start, length)
  }

  final override def result(text: Any): Any = apply(text.asInstanceOf[UTF8String])
}
