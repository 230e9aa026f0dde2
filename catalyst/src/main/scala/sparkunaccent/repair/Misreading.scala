package sparkunaccent.repair

import java.nio.charset.Charset
import java.util.concurrent.ConcurrentHashMap

import scala.util.Try

import sparkunaccent.kernel.bytes.Utf8

/**
 * UTF-8 as it looks when it is read in a single-byte charset.
 *
 * A lookalike is two to four characters that stand for the bytes of one UTF-8 sequence: a lead and
 * its followers.
 */
final class Misreading private (val name: String) extends Serializable {
  import Misreading._

  /** For the bytes from 0x80. One that the charset leaves undefined stands for itself. */
  @transient private val characters: Array[Int] = Array.tabulate(0x80) { offset =>
    val read = new String(Array((0x80 + offset).toByte), name).head
    if (read == 0xfffd) 0x80 + offset else read.toInt
  }

  @transient private val bytes: Array[Byte] = {
    val table = new Array[Byte](Math.max(characters.max + 1, 0x100))
    // As in browsers, Windows-1252 takes in ISO-8859-1, which has controls for its signs.
    if (name == WindowsName) for (control <- 0x80 until 0xa0) table(control) = control.toByte
    for (offset <- characters.indices) table(characters(offset)) = (0x80 + offset).toByte
    table
  }

  def characterFor(byte: Int): Int = characters(byte - 0x80)

  /** Zero for ASCII, and for a character that the charset lacks. */
  def byteOf(codePoint: Int): Int =
    if (codePoint >= 0x80 && codePoint < bytes.length) bytes(codePoint) & 0xff else 0

  def isLead(codePoint: Int): Boolean = byteOf(codePoint) >= 0xc2 && byteOf(codePoint) <= 0xf4

  def isFollower(codePoint: Int): Boolean = Utf8.isContinuation(byteOf(codePoint))

  /**
   * The code point that a lookalike at this place stands for, or `NoLookalike`.
   *
   * @param restoresSpaces
   *   whether a space may be the byte A0, if another space or more damage follows it
   */
  def decode(text: Text, at: Int, restoresSpaces: Boolean = false): Int =
    if (!isLead(text(at))) NoLookalike
    else {
      var sequence = byteOf(text(at)).toLong
      var size = 1
      var next = text.next(at)
      while (size < lengthAfter(sequence.toInt & 0xff)) {
        val isA0 = restoresSpaces && next + 1 < text.end && text(next) == ' ' &&
          (text(next + 1) == ' ' || text(next + 1) >= 0x80)
        sequence |= byteOf(if (isA0) NoBreakSpace else text(next)).toLong << 8 * size
        next = text.next(next)
        size += 1
      }
      Utf8.decode(sequence)
    }

  /** Whether all of the text is ASCII and lookalikes, of which one at least is whole. */
  def readsBack(text: Text): Boolean = {
    var at = text.skipAscii(text.start)
    var hasWhole = false
    while (at < text.end) {
      var codePoint = decode(text, at)
      if (codePoint != NoLookalike) hasWhole = true
      else {
        codePoint = decode(text, at, restoresSpaces = true)
        if (codePoint == NoLookalike || Oddity.isRare(codePoint)) return false
      }
      at = text.skipAscii(endOf(text, at, codePoint))
    }
    hasWhole
  }

  override def toString: String = name

  private def readResolve(): AnyRef = named(name)
}

object Misreading {
  private[repair] final val NoLookalike = Utf8.Broken
  private final val NoBreakSpace = 0xa0
  private final val WindowsName = "windows-1252"

  // One object for each charset, so that equal calls in a plan are equal.
  private val byName = new ConcurrentHashMap[String, Misreading]

  val Windows: Misreading = named(WindowsName)
  val Latin1: Misreading = named("ISO-8859-1")

  /** Of two that explain a column equally well, the earlier is likelier. */
  val common: Array[Misreading] = Array(Windows, Latin1) ++
    "windows-1250 ISO-8859-2 windows-1251 windows-1254 windows-1257 MacRoman IBM850 IBM437"
      .split(' ')
      .map(named)

  /** Throws IllegalArgumentException unless the charset has single bytes and agrees with ASCII. */
  def named(name: String): Misreading =
    Try(Charset.forName(name.trim)).filter(isSingleByteAscii).toOption match {
      case Some(charset) =>
        byName.computeIfAbsent(charset.name.replace("x-MacRoman", "MacRoman"), new Misreading(_))
      case None =>
        throw new IllegalArgumentException(
          s"'$name' is not a single-byte charset that agrees with ASCII. Name the charset that " +
            "the UTF-8 was wrongly read in, such as windows-1250, ISO-8859-2 or MacRoman."
        )
    }

  private def isSingleByteAscii(charset: Charset): Boolean =
    charset.canEncode && charset.newEncoder.maxBytesPerChar == 1 &&
      (0 until 0x80).forall(byte => new String(Array(byte.toByte), charset) == byte.toChar.toString)

  /** How many bytes a sequence with this first one has. */
  private[repair] def lengthAfter(lead: Int): Int =
    if (lead < 0xe0) 2 else if (lead < 0xf0) 3 else 4

  /** The end of the lookalike for `codePoint` that starts at this place. */
  private[repair] def endOf(text: Text, at: Int, codePoint: Int): Int = {
    var end = at
    var left = Utf8.length(codePoint)
    while (left > 0) {
      end = text.next(end)
      left -= 1
    }
    end
  }
}
