package sparkunaccent.text

/** Folds case, width and [[Variants]]: what `search_key` does before and after `unaccent`. */
private[text] object KeyFold extends Rule {

  // NFKC_CF would make a letter of an iota subscript and a space of ´, so variants go first. It
  // also brings new ones to light, as in ｶ and ℃.
  override def apply(text: String): String =
    if (text.codePointCount(0, text.length) == 1 && isInert(text.codePointAt(0))) text
    else Form.NFC(withoutVariants(Form.NFKC_CF(withoutVariants(text))))

  override def startsSegment(codePoint: Int): Boolean =
    Form.NFKC_CF.startsSegment(codePoint) && {
      val folded = apply(Character.toString(codePoint))
      folded.nonEmpty && folded.head != Variants.MiddleDot && folded.head != Lookalikes.SaraE &&
      Characters.canBeNeighbour(folded.codePointAt(0))
    }

  override def looksAhead(codePoint: Int): Boolean =
    Form.NFKD(Character.toString(codePoint)).indexOf(Variants.MiddleDot.toInt) >= 0

  /** Most code points are, and the accelerator folds each several times as it learns them. */
  private def isInert(codePoint: Int): Boolean =
    Form.NFD.isInert(codePoint) && Form.NFKC_CF.isInert(codePoint) &&
      !Variants.mayReplace(codePoint)

  private def withoutVariants(text: String): String = Variants.replace(Form.NFD(text))
}
