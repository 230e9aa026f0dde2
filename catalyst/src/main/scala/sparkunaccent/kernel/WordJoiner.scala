package sparkunaccent.kernel

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.bytes.{Memory, Word}

/** Joins the words of a `Words` rule, which writes them with spaces around them. */
final class WordJoiner(accelerator: Accelerator) extends Rewriter(accelerator.output) {
  private final val NoSeparator = 0x100

  private var separator: UTF8String = _

  override def use(argument: Any): Unit = argument match {
    case text: UTF8String => separator = text
    case rules => accelerator.use(rules)
  }

  override def rewrite(base: AnyRef, start: Long, length: Int): Boolean = {
    accelerator.rewriteOrCopy(base, start, length)
    if (separator.numBytes == 0) squeezeSpaces(NoSeparator)
    else if (separator.numBytes == 1)
      squeezeSpaces(Memory.byte(separator.getBaseObject, separator.getBaseOffset))
    else {
      squeezeSpaces(' ')
      replaceSpaces()
    }
    true
  }

  /**
   * A 1 in each of the first `count` of these eight bytes that is a space. Any other is a digit
   * (bit 4), a letter (bit 6) or beyond ASCII (bit 7), as `Words` makes sure.
   */
  private def spacesIn(bytes: Long, count: Long): Long =
    ~(bytes >>> 4 | bytes >>> 6 | bytes >>> 7) & 0x0101010101010101L >>> (64 - 8 * count)

  /** Plainly: `Words.join`, in place, for a separator of one byte or none. */
  private def squeezeSpaces(separator: Int): Unit = {
    val buffer = output.buffer
    val start = Memory.arrayStart + output.start
    val end = output.endAddress
    val spaceToSeparator = (' ' ^ separator) & 0xffL
    val cutsAll = if (separator == NoSeparator) -1L else 0L
    var in = start
    var out = start
    var afterSpace = 1L
    while (in < end) {
      val count = Math.min(end - in, Word.Size.toLong)
      val bytes = Memory.word(buffer, in)
      val spaces = spacesIn(bytes, count)
      var joined = bytes ^ spaces * spaceToSeparator
      var surplus = spaces & (spaces << 8 | afterSpace | cutsAll)
      var kept = count
      // Each space after another is cut out.
      while (surplus != 0) {
        val before = (surplus & -surplus) - 1
        joined = joined & before | joined >>> 8 & ~before
        surplus = (surplus & (surplus - 1)) >>> 8
        kept -= 1
      }
      Memory.putWord(buffer, out, joined)
      afterSpace = spaces >>> (8 * count - 8)
      in += Word.Size
      out += kept
    }
    output.endAt(Math.max(out - (afterSpace & ~cutsAll), start))
  }

  private def replaceSpaces(): Unit = {
    val width = separator.numBytes
    val length = output.length
    var spaces = 0L
    var index = output.start
    while (index < output.end) {
      if (output.buffer(index) == ' ') spaces += 1
      index += 1
    }
    // The words move right by what they will grow, so that writing never overtakes reading.
    val growth = spaces * (width - 1)
    output.reserve(growth)
    val buffer = output.buffer
    var in = output.start + growth.toInt
    System.arraycopy(buffer, output.start, buffer, in, length)
    val end = in + length
    var out = output.start
    while (in < end) {
      if (buffer(in) == ' ') {
        val to = Memory.arrayStart + out
        Memory.copy(separator.getBaseObject, separator.getBaseOffset, buffer, to, width.toLong)
        out += width
      } else {
        buffer(out) = buffer(in)
        out += 1
      }
      in += 1
    }
    output.end = out
  }
}
