package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform

/**
 * Finds how much of a row a rule leaves as it is, without writing. Most rows end here.
 *
 * It knows a code point once the table has learned it. Each has one byte, which is safe to race
 * for: a thread that still sees zero only stops early.
 */
private[kernel] final class QuickCheck {
  import QuickCheck._

  // A code point passes if its rank is at least what the one before it demands. A code point
  // of two bytes is found by those bytes, which needs no decoding, and one of three after them all.
  private val ranks = new Array[Byte](0x20000)

  def allowStarter(codePoint: Int): Unit = allow(codePoint, Starter)

  /** `place` is as in `Rule.passesThrough`. */
  def allowJoiner(codePoint: Int, place: Int): Unit =
    allow(codePoint, if (place == 0) Unordered else place)

  private def allow(codePoint: Int, rank: Int): Unit =
    Utf8.length(codePoint) match {
      case 2 => ranks(0x80c0 | codePoint >>> 6 | (codePoint & 0x3f) << 8) = rank.toByte
      case 3 => ranks(0x10000 + codePoint) = rank.toByte
      case _ =>
    }

  /** The unchanged `prefix` of the text at this address. */
  def scan(base: AnyRef, start: Long, length: Int, ascii: AsciiMap): Long =
    if (ascii.changesNothing) {
      val skipped = Utf8.asciiPrefix(base, start, length)
      if (skipped == length) prefix(length, 0) else scanFrom(skipped, base, start, length, ascii)
    } else if (length > 0 && Platform.getByte(base, start) < 0)
      scanFrom(0, base, start, length, ascii)
    else NoPrefix // Latin text, under a rule that changes ASCII: looking first would be wasted.

  private def scanFrom(
      skipped: Int,
      base: AnyRef,
      start: Long,
      length: Int,
      ascii: AsciiMap
  ): Long = {
    val end = start + length
    var at = start + skipped
    var segmentAt = start + Math.max(skipped - 1, 0)
    var demanded = 1
    def stop(at: Long, segmentAt: Long): Long =
      prefix((at - start).toInt, (segmentAt - start).toInt)

    while (at < end) {
      val lead = Platform.getByte(base, at)
      if (lead >= 0) {
        val word = Utf8.word(base, at, end)
        val replaced = ascii(word)
        val stops = (replaced & Utf8.HighBits) | (replaced ^ word)
        if (stops == 0) at += 8
        else if ((stops & 0xff) == 0) at += java.lang.Long.numberOfTrailingZeros(stops) >>> 3
        else return stop(at, segmentAt)
        segmentAt = at - 1
        demanded = 1
      } else if (lead < 0xe0.toByte) {
        if (at + 2 > end) return stop(at, segmentAt)
        val rank = ranks(Utf8.twoBytes(base, at)) & 0xff
        if (rank == Starter) {
          segmentAt = at
          demanded = 1
        } else if (rank >= demanded) demanded = demandOf(rank)
        else return stop(at, segmentAt)
        at += 2
      } else {
        if (at + 3 > end) return stop(at, segmentAt)
        val bytes = Utf8.twoBytes(base, at).toLong | (Platform.getByte(base, at + 2) & 0xff) << 16
        if (!Utf8.startsWithThree(bytes)) return stop(at, segmentAt)
        val rank = ranks(0x10000 + Utf8.decodeThree(bytes)) & 0xff
        if (rank < demanded) return stop(at, segmentAt)
        // No branch: letters and vowel signs alternate in no pattern that can be predicted.
        demanded = demandOf(rank)
        segmentAt += (at - segmentAt) & ((Unordered - rank) >> 31)
        at += 3
      }
    }
    prefix(length, 0)
  }

  private def demandOf(rank: Int): Int = Math.max(rank & ((rank - Unordered) >> 31), 1)
}

private[kernel] object QuickCheck {
  // Ranks. Below these come the places of ordered marks, and 0 for what may change.
  private final val Unordered = 254
  private final val Starter = 255

  final val NoPrefix = 0L

  /** A number of bytes, and where the last segment in them starts. */
  private def prefix(length: Int, lastSegment: Int): Long = lastSegment.toLong << 32 | length

  def length(prefix: Long): Int = prefix.toInt

  def lastSegment(prefix: Long): Int = (prefix >>> 32).toInt
}
