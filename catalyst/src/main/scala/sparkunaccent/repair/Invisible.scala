package sparkunaccent.repair

import sparkunaccent.kernel.bytes.Utf8

/** Characters that a reader cannot see. The list is fixed, so that no Unicode version changes it. */
object Invisible {
  private val Spaces = setOf("85 a0 1680 2000-200a 2028-2029 202f 205f 3000")

  /** Controls but for tab and line breaks, format characters, and blank fillers. */
  private val Needless = setOf(
    "0-8 b-c e-1f 7f-84 86-9f ad 61c 115f-1160 180e 200b 200e-200f 202a-202e 2060-206f 2800 " +
      "3164 feff ffa0 fff9-fffb"
  )

  /** Persian, the scripts of India and emoji are spelled with these, but nothing in ASCII is. */
  private val Joiners = setOf("200c-200d e0020-e007f")

  private val All = new java.util.BitSet
  Seq(Spaces, Needless, Joiners).foreach(All.or)

  def strip(text: Text): Text = {
    val edit = new Edit(text)
    var isAfterAscii = true
    var at = text.start
    while (at < text.end) {
      val codePoint = text(at)
      val next = at + Utf8.length(codePoint)
      if (!mayBe(codePoint)) isAfterAscii = codePoint < 0x80
      else if (Spaces.get(codePoint)) {
        edit.replace(at, next, ' ')
        isAfterAscii = true
      } else if (isAfterAscii || Needless.get(codePoint)) edit.delete(at, next)
      at = next
    }
    edit.result()
  }

  def mayBe(codePoint: Int): Boolean = codePoint >= 0 && All.get(codePoint)

  private def setOf(ranges: String): java.util.BitSet = {
    val set = new java.util.BitSet
    for (ends <- ranges.split(' ').map(_.split('-').map(Integer.parseInt(_, 16))))
      set.set(ends.head, ends.last + 1)
    set
  }
}
