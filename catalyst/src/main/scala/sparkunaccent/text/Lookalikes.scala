package sparkunaccent.text

import com.ibm.icu.lang.UCharacter

/** Sequences that are drawn just as another spelling is, though no normal form unites the two. */
private[text] object Lookalikes {
  final val SaraE = 'เ'

  // Before these letters had code points of their own, they were a consonant, virama and ZWJ.
  private val Chillus = "ണനരലളക".zip("ൺൻർൽൾൿ").map { case (consonant, chillu) =>
    consonant.toString + "\u0d4d\u200d" -> chillu.toString
  }
  private val Letters = Chillus ++ Seq("ত\u09cd\u200d" -> "ৎ", s"$SaraE$SaraE" -> "แ")

  /** For text in NFD. */
  def replace(text: String): String =
    orderThaiMarks(Letters.foldLeft(text) { case (done, (old, one)) => done.replace(old, one) })

  /** The character itself, and the letter that it becomes if the right ones follow it. */
  def readingsOf(codePoint: Int): Seq[Int] =
    codePoint +: Letters.collect { case (old, one) if old.head == codePoint => one.head.toInt }

  /** Thai characters that stay as they are, unless two of them meet. */
  def changesInPairs(codePoint: Int): Boolean = codePoint == SaraE || isThaiMark(codePoint)

  /**
   * Other marks keep their places, but do not end a run. If they did, NFC could move a tone from
   * one run to the next, and a second pass would have more to do.
   */
  private def orderThaiMarks(text: String): String =
    if (!text.exists(isThaiMark(_))) text
    else {
      val chars = text.toCharArray
      var start = 0
      while (start < text.length) {
        val end = endOfRun(text, start)
        if ((start + 1 until end).exists(i => isMisordered(text(i - 1), text(i)))) {
          val places = (start until end).filter(i => isThaiMark(text(i)))
          for ((place, mark) <- places.zip(places.map(text(_)).sortBy(rank(_)))) chars(place) = mark
        }
        start = end + 1
      }
      new String(chars)
    }

  private def endOfRun(text: String, start: Int): Int = {
    def isInRun(mark: Int) = isThaiMark(mark) || UCharacter.getCombiningClass(mark) != 0
    var end = start
    while (end < text.length && isInRun(text.codePointAt(end)))
      end = text.offsetByCodePoints(end, 1)
    end
  }

  private def isMisordered(first: Int, second: Int): Boolean =
    isThaiMark(second) && rank(first) > rank(second)

  private def isThaiMark(codePoint: Int): Boolean = rank(codePoint) > 0

  /** An upper vowel, a tone and nikhahit go in this order. Anything else has rank 0. */
  private def rank(codePoint: Int): Int = codePoint match {
    case 0x0e31 | 0x0e34 | 0x0e35 | 0x0e36 | 0x0e37 => 1
    case 0x0e48 | 0x0e49 | 0x0e4a | 0x0e4b => 2
    case 0x0e4d => 3
    case _ => 0
  }
}
