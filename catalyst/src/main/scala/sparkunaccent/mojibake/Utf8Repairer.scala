package sparkunaccent.mojibake

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.{ByteBuffer, CharBuffer}

import sparkunaccent.kernel.ScreenedRewriter
import sparkunaccent.kernel.bytes.Memory

/** [[Mojibake]] from UTF-8 bytes to UTF-8 bytes. It keeps its buffers, so it serves one thread. */
final class Utf8Repairer extends ScreenedRewriter {
  import Utf8Repairer._

  private val decoder = UTF_8.newDecoder
  private val encoder = UTF_8.newEncoder
  private var kept = new Buffers(0)

  override protected def isSuspect(base: AnyRef, start: Long, end: Long): Boolean =
    Suspects.existIn(base, start, end)

  private def buffersFor(length: Int): Buffers = {
    if (length > kept.size && length <= MaxKeptSize) kept = new Buffers(2 * length)
    if (length <= kept.size) kept else new Buffers(length)
  }

  override def rewriteSuspect(base: AnyRef, start: Long, length: Int): Boolean = {
    val buffers = buffersFor(length)
    import buffers.{chars, target, scratch, source}
    Memory.copy(base, start, source.array, Memory.arrayStart, length.toLong)
    source.clear().limit(length)
    target.clear()
    while (source.hasRemaining) {
      val outcome = decoder.decode(source, chars.clear(), true)
      val repaired = Mojibake.repair(chars.array, chars.position(), scratch)
      encoder.encode(chars.position(0).limit(repaired), target, true)
      var brokenBytes = if (outcome.isError) outcome.length else 0
      while (brokenBytes > 0) {
        target.put(source.get)
        brokenBytes -= 1
      }
    }
    // Every repair makes the text shorter.
    val changed = target.position() < length
    if (changed) {
      output.begin()
      output.append(target.array, Memory.arrayStart, target.position())
    }
    changed
  }
}

object Utf8Repairer {
  private final val MaxKeptSize = 1 << 17

  private final class Buffers(val size: Int) {
    val source: ByteBuffer = ByteBuffer.allocate(size)
    val chars: CharBuffer = CharBuffer.allocate(size)
    val scratch: Array[Char] = new Array[Char](size)
    val target: ByteBuffer = ByteBuffer.allocate(size)
  }
}
