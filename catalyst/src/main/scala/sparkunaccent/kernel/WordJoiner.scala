package sparkunaccent.kernel

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.bytes.Word

/** Joins the words that an accelerator writes with spaces around them. */
object WordJoiner {
  private final val NoSeparator = 0x100

  def apply(words: Accelerator, text: UTF8String, separator: UTF8String): UTF8String = {
    val output = Output.ofThisThread
    output.toText(
      join(words, separator, text.getBaseObject, text.getBaseOffset, text.numBytes, output),
      text
    )
  }

  /** As `Accelerator.rewrite`, for the joined words. They always count as changed. */
  def join(
      words: Accelerator,
      separator: UTF8String,
      base: AnyRef,
      start: Long,
      length: Int,
      output: Output
  ): Boolean = {
    if (!words.rewrite(base, start, length, output)) {
      output.begin()
      output.append(base, start, length)
    }
    if (separator.numBytes == 0) squeezeSpaces(output, NoSeparator)
    else if (separator.numBytes == 1)
      squeezeSpaces(output, Memory.byte(separator.getBaseObject, separator.getBaseOffset))
    else {
      squeezeSpaces(output, ' ')
      replaceSpaces(output, separator)
    }
    true
  }

  /** A 1 in each of `count` bytes that is a space: no byte of a word lacks bits 4, 6 and 7. */
  private def spacesIn(word: Long, count: Long): Long =
    ~(word >>> 4 | word >>> 6 | word >>> 7) & 0x0101010101010101L >>> (64 - 8 * count)

  /** Plainly: `Words.join`, in place. */
  private def squeezeSpaces(output: Output, separator: Int): Unit = {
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
      val word = Memory.word(buffer, in)
      val spaces = spacesIn(word, count)
      var joined = word ^ spaces * spaceToSeparator
      var surplus = spaces & (spaces << 8 | afterSpace | cutsAll)
      var kept = count
      // Each space after another is cut out of the word.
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

  private def replaceSpaces(output: Output, separator: UTF8String): Unit = {
    val width = separator.numBytes
    val length = output.end - output.start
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
