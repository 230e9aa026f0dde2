package sparkunaccent.kernel.bytes

import java.lang.invoke.SwitchPoint
import java.nio.ByteOrder

import org.apache.spark.unsafe.Platform

/**
 * All unchecked memory access.
 *
 * Addresses are Spark's: an array and an offset from the start of that object, or null and a
 * pointer. A word is eight bytes in a Long, the first byte lowest.
 *
 * With `-Dsparkunaccent.checkBounds=true`, as in tests and the fuzzer, each access to an array
 * asserts that it lies within the array's elements.
 */
private[sparkunaccent] object Memory {

  /**
   * A static final flag. A `val` is none in Scala 2.12, but the JIT takes the state of a
   * `SwitchPoint` for a constant on every version, and compiles the checks away.
   *
   * A big-endian machine takes the checked way too, which swaps bytes.
   */
  private object Direct extends SwitchPoint {
    if (java.lang.Boolean.getBoolean("sparkunaccent.checkBounds") || isBigEndian)
      SwitchPoint.invalidateAll(Array[SwitchPoint](this))
  }

  def checksBounds: Boolean = Direct.hasBeenInvalidated

  /** The address of a byte array's first element. */
  def arrayStart: Long = Platform.BYTE_ARRAY_OFFSET.toLong

  /** Signed, so that a byte beyond ASCII is negative. */
  def byte(base: AnyRef, at: Long): Int = {
    if (Direct.hasBeenInvalidated) check(base, at, 1)
    Platform.getByte(base, at).toInt
  }

  /** Four bytes, in the low half of a word. */
  def halfWord(base: AnyRef, at: Long): Long =
    if (Direct.hasBeenInvalidated) checkedHalfWord(base, at)
    else Platform.getInt(base, at) & 0xffffffffL

  def word(base: AnyRef, at: Long): Long =
    if (Direct.hasBeenInvalidated) checkedWord(base, at) else Platform.getLong(base, at)

  def putWord(target: Array[Byte], at: Long, word: Long): Unit =
    if (Direct.hasBeenInvalidated) checkedPutWord(target, at, word)
    else Platform.putLong(target, at, word)

  /** `table(index)`. */
  def element(table: Array[Short], index: Long): Long =
    if (Direct.hasBeenInvalidated) table(index.toInt) & 0xffffL
    else Platform.getShort(table, Platform.SHORT_ARRAY_OFFSET + index * 2) & 0xffffL

  /** `table(index)`. */
  def element(table: Array[Long], index: Long): Long =
    if (Direct.hasBeenInvalidated) table(index.toInt)
    else Platform.getLong(table, Platform.LONG_ARRAY_OFFSET + index * 8)

  def copy(base: AnyRef, from: Long, target: Array[Byte], to: Long, count: Long): Unit = {
    if (Direct.hasBeenInvalidated) {
      check(base, from, count)
      check(target, to, count)
    }
    Platform.copyMemory(base, from, target, to, count)
  }

  def toArray(base: AnyRef, from: Long, count: Int): Array[Byte] = {
    val bytes = new Array[Byte](count)
    copy(base, from, bytes, arrayStart, count.toLong)
    bytes
  }

  private def checkedHalfWord(base: AnyRef, at: Long): Long = {
    check(base, at, 4)
    val bytes = Platform.getInt(base, at)
    (if (isBigEndian) Integer.reverseBytes(bytes) else bytes) & 0xffffffffL
  }

  private def checkedWord(base: AnyRef, at: Long): Long = {
    check(base, at, 8)
    littleEndian(Platform.getLong(base, at))
  }

  private def checkedPutWord(target: Array[Byte], at: Long, word: Long): Unit = {
    check(target, at, 8)
    Platform.putLong(target, at, littleEndian(word))
  }

  private def littleEndian(word: Long): Long =
    if (isBigEndian) java.lang.Long.reverseBytes(word) else word

  private def isBigEndian: Boolean = ByteOrder.nativeOrder eq ByteOrder.BIG_ENDIAN

  /** Memory off the heap has no bounds that we know. Tests put the same rows in a `long[]`. */
  private def check(base: AnyRef, at: Long, count: Long): Unit = {
    def within(start: Int, size: Long): Unit =
      if (at < start || count < 0 || at + count > start + size)
        throw new AssertionError(s"$count bytes at ${at - start} of an array of $size bytes")

    base match {
      case bytes: Array[Byte] => within(Platform.BYTE_ARRAY_OFFSET, bytes.length.toLong)
      case words: Array[Long] => within(Platform.LONG_ARRAY_OFFSET, words.length * 8L)
      case _ =>
    }
  }
}
