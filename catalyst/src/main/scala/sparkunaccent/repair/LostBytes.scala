package sparkunaccent.repair

import com.ibm.icu.lang.UCharacter

import sparkunaccent.repair.Misreading.Windows

/** Finds Western mojibake that has lost a byte: a lead with too few followers. */
private[repair] object LostBytes {

  /** The leads of Latin and Cyrillic letters. Few words end in one, least of all with no space. */
  private val CommonLeads = "ÂÃÄÅÐÑ"

  def existIn(text: Text): Boolean = text.existsBeyondAscii { at =>
    Windows.isLead(text(at)) && Windows.decode(text, at) == Misreading.NoLookalike &&
    isStump(text, at)
  }

  private def isStump(text: Text, at: Int): Boolean = {
    val (lead, second) = (text(at), text.next(at))
    if (Windows.isFollower(text(second))) {
      // `â€?` and `â€`, where a quote was.
      var end = second
      while (end < second + 6 && Windows.isFollower(text(end))) end = text.next(end)
      val isCutOff = text(end) == '?' || lead == 'â' && Windows.byteOf(text(second)) == 0x80
      isCutOff && Reading.oddityAsWritten(text, at, end) >= Reading.BeyondDoubt
    } else if ((lead == 'Ã' || lead == 'Â') && UCharacter.isLowerCase(text(text.previous(at))))
      true // `cittÃ`, whose no-break space was trimmed.
    else CommonLeads.indexOf(lead) >= 0 && text(second) == '?' && goesOn(text(second + 1))
  }

  /** Whether a word goes on with this, as it would not after a real question mark. */
  private def goesOn(codePoint: Int): Boolean =
    codePoint > 0 && UCharacter.isLetter(codePoint) ||
      Windows.isFollower(codePoint) && "\u00a0”“»«’‘›‹…–—".indexOf(codePoint) < 0
}
