package sparkunaccent.kernel

/** What came of writing some text. These are bits, so that the outcomes of its parts add up. */
private[kernel] object Outcome {
  final val Kept = 0
  final val Changed = 1

  /** The writer met something that is beyond it, and left the output as it was. */
  final val GaveUp = 2

  /** Nothing could change, so nothing was written. */
  final val Skipped = 4

  def of(changes: Boolean): Int = if (changes) Changed else Kept
}
