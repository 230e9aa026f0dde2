package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.types.UTF8String

/** Joins the words that an accelerator for `SlugWords` writes. */
object Slugs {
  def apply(words: Accelerator, text: UTF8String, separator: UTF8String): UTF8String = {
    val output = Output.ofThisThread
    output.toText(
      join(words, separator, text.getBaseObject, text.getBaseOffset, text.numBytes, output),
      text
    )
  }

  /** As `Accelerator.rewrite`, for the slug. */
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
    if (separator.numBytes == 1)
      squeezeSpaces(output, Platform.getByte(separator.getBaseObject, separator.getBaseOffset))
    else {
      squeezeSpaces(output, ' ')
      replaceSpaces(output, separator)
    }
    val changed = !output.holds(base, start, length)
    if (!changed) output.discard()
    changed
  }

  /** Leaves one `separator` between words and none around them. */
  private def squeezeSpaces(output: Output, separator: Byte): Unit = {
    val buffer = output.buffer
    val start = Utf8.arrayStart + output.start
    val end = output.endAddress
    val spaceToSeparator = (' ' ^ separator) & 0xffL
    var in = start
    var out = start
    var afterSpace = 1L
    while (in < end) {
      val count = Math.min(end - in, 8L)
      val word = Utf8.word(buffer, in)
      // A 1 in each byte that is a space, the only one below '0'.
      val spaces = ~(word + 0x5050505050505050L) >>> 7 & 0x0101010101010101L >>> (64 - 8 * count)
      var joined = word ^ spaces * spaceToSeparator
      var surplus = spaces & (spaces << 8 | afterSpace)
      var kept = count
      // Each space after another is cut out of the word.
      while (surplus != 0) {
        val before = (surplus & -surplus) - 1
        joined = joined & before | joined >>> 8 & ~before
        surplus = (surplus & (surplus - 1)) >>> 8
        kept -= 1
      }
      Utf8.putWord(buffer, out, joined)
      afterSpace = spaces >>> (8 * count - 8)
      in += 8
      out += kept
    }
    output.endAt(Math.max(out - afterSpace, start))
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
    val growth = spaces * Math.max(width - 1, 0)
    output.reserve(growth)
    val buffer = output.buffer
    var in = output.start + growth.toInt
    System.arraycopy(buffer, output.start, buffer, in, length)
    val end = in + length
    var out = output.start
    while (in < end) {
      if (buffer(in) == ' ') {
        separator.writeToMemory(buffer, Utf8.arrayStart + out)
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
