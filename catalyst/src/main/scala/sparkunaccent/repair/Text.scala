package sparkunaccent.repair

import java.nio.charset.StandardCharsets.UTF_8

import sparkunaccent.kernel.bytes.Utf8

/**
 * UTF-8 in a part of an array, perhaps with broken bytes. The repairs work on it where it lies, so
 * a huge row is not copied. Each returns the same object if it changes nothing.
 */
final class Text(val bytes: Array[Byte], val start: Int, val end: Int) {

  /** A space outside the text, and `Utf8.Broken` for a broken byte. */
  def apply(at: Int): Int =
    if (at < start || at >= end) ' '
    else if (bytes(at) >= 0) bytes(at).toInt
    else Utf8.decode(byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24)

  private def byte(at: Int): Long = if (at < end) bytes(at) & 0xffL else 0

  def next(at: Int): Int = at + Utf8.length(apply(at))

  /** For text with no broken byte. */
  def previous(at: Int): Int = {
    var before = at - 1
    while (before > start && before < end && Utf8.isContinuation(bytes(before).toInt)) before -= 1
    before
  }

  /** The first place from `at` on that is beyond ASCII, or the end. */
  def skipAscii(at: Int): Int = {
    var found = at
    while (found < end && bytes(found) >= 0) found += 1
    found
  }

  /** Whether the test holds at the place of some character beyond ASCII, or of a broken byte. */
  def existsBeyondAscii(test: Int => Boolean): Boolean = {
    var at = skipAscii(start)
    while (at < end && !test(at)) at = skipAscii(next(at))
    at < end
  }

  def foreachBeyondAscii(action: Int => Unit): Unit = existsBeyondAscii { at => action(at); false }

  /** The parts between broken bytes. */
  def foreachWellFormed(action: Text => Unit): Unit = {
    var from = start
    foreachBeyondAscii { at =>
      if (apply(at) == Utf8.Broken) {
        if (at > from) action(slice(from, at))
        from = at + 1
      }
    }
    action(slice(from, end))
  }

  def slice(from: Int, until: Int): Text = new Text(bytes, from, until)

  override def toString: String = new String(bytes, start, end - start, UTF_8)
}

object Text {
  def apply(bytes: Array[Byte]): Text = new Text(bytes, 0, bytes.length)

  def apply(text: String): Text = apply(text.getBytes(UTF_8))
}
