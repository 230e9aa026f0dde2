package sparkunaccent.repair

import java.lang.Long.numberOfTrailingZeros

import sparkunaccent.kernel.bytes.{Memory, Word}
import sparkunaccent.kernel.bytes.Utf8.HighBits

/** A quick look that lets sound rows pass, eight bytes at a time. It reads nothing outside a row. */
abstract class Screen {

  /** Whether there is a suspect in these bytes, which start at `at`. Missing ones are spaces. */
  protected def isSuspect(bytes: Long, base: AnyRef, at: Long, end: Long): Boolean

  /** How far apart the words are. Less than their size lets a test see the bytes that follow. */
  protected def step: Int = Word.Size

  final def apply(base: AnyRef, start: Long, end: Long): Boolean = {
    val size = end - start
    if (size >= Word.Size) {
      val last = end - Word.Size
      var at = start
      while (at < last && !isSuspect(Memory.word(base, at), base, at, end)) at += step
      at < last || isSuspect(Memory.word(base, last), base, last, end)
    } else {
      val bytes =
        if (size < 4) Word.read(base, start, end)
        else Memory.halfWord(base, start) | Memory.halfWord(base, end - 4) << (size - 4 << 3)
      isSuspect(bytes | every(' ') << (size << 3), base, start, end)
    }
  }

  protected final def every(byte: Int): Long = 0x0101010101010101L * byte

  /** The high bit of each byte that is zero. */
  protected final def zeros(bytes: Long): Long =
    ~((bytes & ~HighBits) + ~HighBits | bytes) & HighBits

  /** Not zero if a byte is a control or beyond ASCII. */
  protected final def unprintables(bytes: Long): Long =
    (bytes | bytes + every(1) | bytes - every(' ')) & HighBits
}

object Screens {
  object Ampersand extends Screen {
    override protected def isSuspect(bytes: Long, base: AnyRef, at: Long, end: Long): Boolean =
      zeros(bytes ^ every('&')) != 0
  }

  object Unprintable extends Screen {
    override protected def isSuspect(bytes: Long, base: AnyRef, at: Long, end: Long): Boolean =
      unprintables(bytes) != 0
  }

  object UnprintableOrAmpersand extends Screen {
    override protected def isSuspect(bytes: Long, base: AnyRef, at: Long, end: Long): Boolean =
      (unprintables(bytes) | zeros(bytes ^ every('&'))) != 0
  }

  /** Western lookalikes and controls. In UTF-8, each lead starts with C3 and each control with C2. */
  object WesternMojibake extends Screen {
    override protected def step: Int = Word.Size - 2

    /** Each C2, and each C3 with a byte beyond ASCII, but no other C3, two places after it. */
    override protected def isSuspect(bytes: Long, base: AnyRef, at: Long, end: Long): Boolean = {
      val either = zeros((bytes | every(1)) ^ every(0xc3))
      val c3 = either & bytes << 7
      var places = either & (~c3 | (bytes & ~c3) >>> 16)
      while (places != 0 && !isSuspectAt(base, at + (numberOfTrailingZeros(places) >>> 3), end))
        places &= places - 1
      places != 0
    }

    private def isSuspectAt(base: AnyRef, at: Long, end: Long): Boolean = at + 1 < end && {
      val character = twoByteCharacter(base, at)
      if (character < 0xc0) character < 0xa0
      else areFollowers(Misreading.lengthAfter(character) - 1, base, at + 2, end)
    }

    /** Broken bytes may pass for followers. The repair reads them properly. */
    private def areFollowers(count: Int, base: AnyRef, at: Long, end: Long): Boolean =
      count == 0 || end - at >= 2 && {
        // The followers of three bytes are all punctuation and signs, which start with E2.
        val first = Memory.byte(base, at) & 0xff
        if (first == 0xe2) areFollowers(count - 1, base, at + 3, end)
        else
          first >= 0xc2 && first < 0xe0 &&
          Misreading.Windows.isFollower(twoByteCharacter(base, at)) &&
          areFollowers(count - 1, base, at + 2, end)
      }

    private def twoByteCharacter(base: AnyRef, at: Long): Int =
      (Memory.byte(base, at) & 0x1f) << 6 | Memory.byte(base, at + 1) & 0x3f
  }
}
