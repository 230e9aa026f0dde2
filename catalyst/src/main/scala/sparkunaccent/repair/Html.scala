package sparkunaccent.repair

import java.nio.charset.StandardCharsets.ISO_8859_1

import org.jsoup.nodes.Entities

import sparkunaccent.text.Characters

/** HTML's character references. Their syntax is ASCII, so other bytes are passed over. */
object Html {

  /** One pass over the references that end in `;`. */
  def unescape(text: Text): Text = {
    val edit = new Edit(text)
    var at = text.start
    while (at < text.end)
      if (text.bytes(at) != '&') at += 1
      else {
        val end = endOfName(text, if (text(at + 1) == '#') at + 2 else at + 1, Set.empty)
        if (text(end) == ';') {
          val name = new String(text.bytes, at + 1, end - at - 1, ISO_8859_1)
          Characters.foreachCodePoint(meaning(name)) { codePoint =>
            edit.replace(at, end + 1, codePoint)
            at = end + 1
          }
        }
        at = Math.max(at, end)
      }
    edit.result()
  }

  /** In markup, the references are meant. */
  def hasEntities(text: Text): Boolean = (unescape(text) ne text) && !hasTag(text)

  /** Up to three passes. It stops at markup, and before a reference would be lost as U+FFFD. */
  def unescapeFully(text: Text): Text = (1 to 3).foldLeft(text) { (escaped, _) =>
    val decoded = unescape(escaped)
    val isBetter = (decoded ne escaped) && !hasTag(escaped) && losses(decoded) == losses(escaped)
    if (isBetter) decoded else escaped
  }

  private def losses(text: Text): Int = {
    var count = 0
    text.foreachBeyondAscii(at => if (text(at) == 0xfffd) count += 1)
    count
  }

  /** Whether it holds `<name …>`, `</name>` or a comment. `<ann@example.org>` is no tag. */
  private def hasTag(text: Text): Boolean = {
    var isOpen = false
    (text.start until text.end).exists { at =>
      if (text.bytes(at) == '<') isOpen = opensTag(text, at + 1)
      isOpen && text.bytes(at) == '>'
    }
  }

  private def opensTag(text: Text, at: Int): Boolean = {
    val name = if (text(at) == '/') at + 1 else at
    val isComment = text(at) == '!' && text(at + 1) == '-'
    isComment || isAsciiLetter(text(name)) &&
    " \t\r\n/>".indexOf(text(endOfName(text, name, Set('-', ':')))) >= 0
  }

  private def endOfName(text: Text, start: Int, signs: Set[Char]): Int = {
    def isInName(ascii: Int): Boolean =
      isAsciiLetter(ascii) || Characters.isAsciiDigit(ascii) || ascii < 0x80 && signs(ascii.toChar)
    var end = start
    while (isInName(text(end))) end += 1
    end
  }

  private def isAsciiLetter(codePoint: Int): Boolean =
    codePoint > 0 && Characters.isAsciiLetter(codePoint)

  /** Empty if it is no reference. */
  private def meaning(name: String): String =
    if (name.startsWith("#x") || name.startsWith("#X")) numbered(name.substring(2), 16)
    else if (name.startsWith("#")) numbered(name.substring(1), 10)
    // The test also loads the table. Without it, the first look-up may lack a second character.
    else if (Entities.isNamedEntity(name)) Entities.getByName(name)
    else ""

  private def numbered(digits: String, radix: Int): String =
    if (digits.isEmpty || digits.exists(Character.digit(_, radix) < 0)) ""
    else {
      val tooLarge = Character.MAX_CODE_POINT + 1
      val number =
        digits.foldLeft(0)((sum, digit) =>
          (sum * radix + Character.digit(digit, radix)) min tooLarge
        )
      val isSurrogate = number >= Character.MIN_SURROGATE && number <= Character.MAX_SURROGATE
      Character.toString(
        if (number == 0 || number == tooLarge || isSurrogate) 0xfffd
        else if (number >= 0x80 && number < 0xa0) Misreading.Windows.characterFor(number)
        else number
      )
    }
}
