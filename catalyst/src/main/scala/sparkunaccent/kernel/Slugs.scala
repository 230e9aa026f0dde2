package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.types.UTF8String

/** Joins the words that an accelerator for `SlugWords` writes. */
object Slugs {
  def apply(words: Accelerator, text: UTF8String, separator: UTF8String): UTF8String = {
    val output = Output.ofThisThread
    Slice.toText(
      join(words, separator, text.getBaseObject, text.getBaseOffset, text.numBytes, output),
      text
    )
  }

  /** The slug for the text at this address, or null if the text is its own slug. */
  def join(
      words: Accelerator,
      separator: UTF8String,
      base: AnyRef,
      start: Long,
      length: Int,
      output: Output
  ): Slice =
    if (!Utf8.isReadable(base, length))
      join(words, separator, Utf8.copy(base, start, length), Utf8.arrayStart, length, output)
    else
      try {
        words.write(base, start, length, QuickCheck.NoPrefix, output, stopAtChange = false)
        if (separator.numBytes == 1)
          squeezeSpaces(output, Platform.getByte(separator.getBaseObject, separator.getBaseOffset))
        else {
          squeezeSpaces(output, ' ')
          replaceSpaces(output, separator)
        }
        if (output.holds(base, start, length)) null else output.take()
      } finally output.reset()

  /** Leaves one `separator` between words and none around them, with no branch on the data. */
  private def squeezeSpaces(output: Output, separator: Byte): Unit = {
    val buffer = output.buffer
    val end = output.end
    val spaceToSeparator = ' ' ^ separator
    var in = output.start
    var out = in
    var inGap = -1
    while (in < end) {
      val byte = buffer(in)
      val isSpace = (byte - '0') >> 31
      buffer(out) = (byte ^ (isSpace & spaceToSeparator)).toByte
      out += 1 + (isSpace & inGap)
      inGap = isSpace
      in += 1
    }
    output.end = Math.max(out + inGap, output.start)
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
