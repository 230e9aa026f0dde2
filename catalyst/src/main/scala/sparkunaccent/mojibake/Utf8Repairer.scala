package sparkunaccent.mojibake

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.{ByteBuffer, CharBuffer}

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.{Memory, Output}

/** [[Mojibake]] from UTF-8 bytes to UTF-8 bytes. It keeps its buffers, so it serves one thread. */
final class Utf8Repairer {
  import Utf8Repairer._

  private val decoder = UTF_8.newDecoder
  private val encoder = UTF_8.newEncoder
  private var kept = new Buffers(0)

  val output = new Output

  /** Returns whether the text at this address changes. Pass that to `output.toText` at once. */
  def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
    Suspects.existIn(base, start, start + length) && repair(base, start, length)

  /**
   * One method of over 325 bytecodes, so that the JIT never inlines it. It would use up all that the
   * JIT inlines into the generated code, and a few suspects would make every sound row slow.
   */
  private def repair(base: AnyRef, start: Long, length: Int): Boolean = {
    if (length > kept.size && length <= MaxKeptSize) kept = new Buffers(2 * length)
    val buffers = if (length <= kept.size) kept else new Buffers(length)
    import buffers.{chars, result, scratch, source}
    Memory.copy(base, start, source.array, Memory.arrayStart, length.toLong)
    source.clear().limit(length)
    result.clear()
    while (source.hasRemaining) {
      val outcome = decoder.decode(source, chars.clear(), true)
      val repaired = Mojibake.repair(chars.array, chars.position(), scratch)
      if (!encoder.encode(chars.position(0).limit(repaired), result, true).isUnderflow)
        throw new IllegalStateException("spark-unaccent: a repair could not be written whole.")
      var brokenBytes = if (outcome.isError) outcome.length else 0
      while (brokenBytes > 0) {
        result.put(source.get)
        brokenBytes -= 1
      }
    }
    // Every repair makes the text shorter.
    val changed = result.position() < length
    if (changed) {
      output.begin()
      output.append(result.array, Memory.arrayStart, result.position())
    }
    changed
  }
}

object Utf8Repairer {
  private final val MaxKeptSize = 1 << 17

  private val perThread = ThreadLocal.withInitial[Utf8Repairer](() => new Utf8Repairer)

  def repair(text: UTF8String): UTF8String = {
    val repairer = perThread.get
    val changed = repairer.rewrite(text.getBaseObject, text.getBaseOffset, text.numBytes)
    repairer.output.toText(changed, text)
  }

  private final class Buffers(val size: Int) {
    val source: ByteBuffer = ByteBuffer.allocate(size)
    val chars: CharBuffer = CharBuffer.allocate(size)
    val scratch: Array[Char] = new Array[Char](size)
    val result: ByteBuffer = ByteBuffer.allocate(size)
  }
}
