package sparkunaccent.mojibake

import java.lang.Long.numberOfTrailingZeros

import sparkunaccent.kernel.bytes.Memory
import sparkunaccent.kernel.bytes.Utf8.HighBits

/** The quick look that lets sound rows pass. In UTF-8, every lead is C3 and one more byte. */
private[mojibake] object Suspects {
  private final val EveryByteC3 = 0xc3c3c3c3c3c3c3c3L

  /** True if the text holds a lookalike, and seldom otherwise. It reads nothing outside of it. */
  def existIn(base: AnyRef, start: Long, end: Long): Boolean =
    if (end - start >= 8) {
      // Words overlap by two bytes, since a lead is told by the second byte after it.
      var at = start
      while (at < end - 8 && !startIn(Memory.word(base, at), base, at, end)) at += 6
      at < end - 8 || startIn(Memory.word(base, end - 8), base, end - 8, end)
    } else
      end - start >= 4 && {
        val tail = Memory.halfWord(base, end - 4) << ((end - start - 4) << 3)
        startIn(Memory.halfWord(base, start) | tail, base, start, end)
      }

  /** Looks at each C3 that has a byte beyond ASCII, but no other C3, two places after it. */
  private def startIn(word: Long, base: AnyRef, at: Long, end: Long): Boolean = {
    val differences = word ^ EveryByteC3
    val isNotC3 = (differences & ~HighBits) + ~HighBits | differences
    val leads = ~isNotC3 & (word & isNotC3) >>> 16 & HighBits
    leads != 0 && anyHasFollowers(leads, base, at, end)
  }

  private def anyHasFollowers(leads: Long, base: AnyRef, wordStart: Long, end: Long): Boolean = {
    val at = wordStart + (numberOfTrailingZeros(leads) >>> 3)
    val lead = (0xc0 | Memory.byte(base, at + 1) & 0x3f).toChar
    val others = leads & leads - 1
    areFollowers(Misreading.length(lead) - 1, base, at + 2, end) ||
    others != 0 && anyHasFollowers(others, base, wordStart, end)
  }

  /** Broken bytes may pass for followers. The repair reads them properly. */
  private def areFollowers(count: Int, base: AnyRef, at: Long, end: Long): Boolean =
    count == 0 || end - at >= 2 && {
      val first = Memory.byte(base, at) & 0xff
      val two = (first & 0x1f) << 6 | Memory.byte(base, at + 1) & 0x3f
      // The followers of three bytes are all punctuation and signs, which start with E2.
      if (first == 0xe2) areFollowers(count - 1, base, at + 3, end)
      else
        first >= 0xc2 && first < 0xe0 && Misreading.bitsOf(two.toChar) >= 0 &&
        areFollowers(count - 1, base, at + 2, end)
    }
}
