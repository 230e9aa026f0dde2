package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.types.UTF8String

/**
 * A result: bytes that nothing will write to again. The kernel returns null for "the input".
 *
 * Strings go in as an address and come out as a Slice because Spark 4's UTF8String has volatile
 * fields. Building one costs as much as a whole row's work, unless the JIT can see all of its uses
 * in the generated code and never builds it.
 */
final class Slice(val bytes: Array[Byte], val start: Int, val length: Int)

object Slice {

  /** It builds a string in one place only, even for the input: the JIT cannot elide one of two. */
  def toText(result: Slice, input: UTF8String): UTF8String = {
    var base = input.getBaseObject
    var offset = input.getBaseOffset
    var length = input.numBytes
    if (result != null) {
      base = result.bytes
      offset = Platform.BYTE_ARRAY_OFFSET.toLong + result.start
      length = result.length
    }
    UTF8String.fromAddress(base, offset, length)
  }
}
