package sparkunaccent.repair

import java.util.Arrays

import sparkunaccent.kernel.bytes.Utf8

/** Replaces parts of a text, from left to right. It allocates nothing before the first. */
private[repair] final class Edit(text: Text) {
  private var target: Array[Byte] = _
  private var written = 0
  private var copied = text.start

  def delete(from: Int, until: Int): Unit = {
    val needed = written.toLong + (text.end - copied) + Utf8.MaxLength
    if (target == null) target = new Array[Byte](Math.toIntExact(needed + Utf8.MaxLength))
    // Few replacements are longer than what they replace, and those by little.
    if (needed > target.length) target = Arrays.copyOf(target, Math.toIntExact(needed + needed / 8))
    System.arraycopy(text.bytes, copied, target, written, from - copied)
    written += from - copied
    copied = until
  }

  def replace(from: Int, until: Int, codePoint: Int): Unit = {
    delete(from, until)
    written += Utf8.encode(codePoint, target, written)
  }

  def result(): Text =
    if (target == null) text
    else {
      delete(text.end, text.end)
      new Text(target, 0, written)
    }
}
