package sparkunaccent.kernel

/** One call on the result of another, with no UTF8String between them. */
final class Chain(first: Rewriter, second: Rewriter) extends Rewriter(second.output) {
  override def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
    if (!first.rewrite(base, start, length)) second.rewrite(base, start, length)
    else {
      val between = first.output.resultAddress
      val size = first.output.length
      second.rewriteOrCopy(first.output.finish(), between, size)
      true
    }
}
