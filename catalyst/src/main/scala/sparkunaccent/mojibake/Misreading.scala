package sparkunaccent.mojibake

import java.nio.charset.Charset

import sparkunaccent.kernel.bytes.Utf8

/**
 * UTF-8 as it looks when read as Windows-1252 or ISO-8859-1.
 *
 * A lookalike is two to four characters that stand for the bytes of one UTF-8 sequence: a lead, from
 * `Â` to `ô`, and its followers.
 */
private[mojibake] object Misreading {
  final val NoLookalike = Utf8.Broken

  /** What Windows-1252 reads for 0x80 to 0xBF. An undefined byte stands as its control. */
  val followers: String = {
    val bytes = 0x80 to 0xbf
    val read = new String(bytes.map(_.toByte).toArray, Charset.forName("windows-1252"))
    bytes.zip(read).map { case (byte, char) => if (char == 0xfffd) byte.toChar else char }.mkString
  }

  private val bitsOfFollower: Array[Byte] = {
    val table = Array.fill[Byte](followers.max + 1)(-1)
    for (bits <- 0 until followers.length) {
      table(followers(bits).toInt) = bits.toByte
      table(0x80 + bits) = bits.toByte
    }
    table
  }

  /** The six bits that a follower carries in either charset, and -1 for any other character. */
  def bitsOf(char: Char): Int =
    if (char < bitsOfFollower.length) bitsOfFollower(char.toInt).toInt else -1

  def isLead(char: Char): Boolean = char >= 0xc2 && char <= 0xf4

  /** The length of the lookalike that starts with this lead. */
  def length(lead: Char): Int = if (lead < 0xe0) 2 else if (lead < 0xf0) 3 else 4

  /** The code point that a lookalike at `start` stands for. */
  def decode(text: Array[Char], start: Int, end: Int): Int =
    if (start >= end || !isLead(text(start)) || length(text(start)) > end - start) NoLookalike
    else {
      val size = length(text(start))
      var codePoint = text(start) & 0x7f >> size
      var index = 1
      while (index < size) {
        // A character that is no follower makes this negative for good.
        codePoint = codePoint << 6 | bitsOf(text(start + index))
        index += 1
      }
      Utf8.checked(codePoint, size)
    }

  /** Where the lookalikes that stand side by side from `start` end. It is `start` if there is none. */
  def endOfRun(text: Array[Char], start: Int, end: Int): Int = {
    var at = start
    while (decode(text, at, end) != NoLookalike) at += length(text(at))
    at
  }
}
