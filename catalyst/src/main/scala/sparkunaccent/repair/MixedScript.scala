package sparkunaccent.repair

import java.nio.charset.StandardCharsets.UTF_8

import com.ibm.icu.lang.{UCharacter, UScript}

import sparkunaccent.text.Characters

/** Finds a word in Latin, Cyrillic or Greek with a look-alike letter from another of the three. */
private[repair] object MixedScript {
  final val Resource = "/sparkunaccent/look-alikes.tsv"

  /** A word with as many letters of two is taken to be in the earlier. */
  val Scripts: Seq[Int] = Seq(UScript.LATIN, UScript.CYRILLIC, UScript.GREEK)

  /** By script: the letters of the other two that look like one of its own. */
  private val lookAlikes: Map[Int, Set[Int]] = {
    val stream = getClass.getResourceAsStream(Resource)
    val rows =
      try new String(stream.readAllBytes(), UTF_8).split("\n").filterNot(_.startsWith("#"))
      finally stream.close()
    Scripts.zip(rows.map(_.split("\t")(1).trim.codePoints.toArray.toSet)).toMap
  }

  def existsIn(text: Text): Boolean = {
    var start = text.start
    var at = start
    var scripts = 0
    while (at <= text.end) {
      val codePoint = text(at)
      val bit = scriptBit(codePoint)
      scripts |= bit
      if (bit == 0 && !(codePoint > 0 && Characters.isMark(codePoint))) {
        if (Integer.bitCount(scripts) > 1 && hasLookAlike(text.slice(start, at))) return true
        scripts = 0
        start = text.next(at)
      }
      at = text.next(at)
    }
    false
  }

  /** One of the three lowest bits for a letter of one of `Scripts`, and else zero. */
  def scriptBit(codePoint: Int): Int =
    if (codePoint < 0 || !UCharacter.isLetter(codePoint)) 0
    else 1 << Scripts.indexOf(UScript.getScript(codePoint)) & 7

  private def hasLookAlike(word: Text): Boolean = {
    val letters = word.toString.codePoints.filter(scriptBit(_) != 0).toArray
    def foreignTo(script: Int) =
      letters.indices.filter(i => UScript.getScript(letters(i)) != script)
    def passesFor(script: Int)(index: Int): Boolean =
      lookAlikes(script)(letters(index)) && !isSymbol(letters, index)

    val own = Scripts.minBy(foreignTo(_).length)
    // Most of a Cyrillic word can be typed in Latin letters, as in `cyп`.
    def isCyrillic = letters.exists(UScript.getScript(_) == UScript.CYRILLIC) &&
      foreignTo(UScript.CYRILLIC).forall(passesFor(UScript.CYRILLIC))
    foreignTo(own).exists(passesFor(own)) || isCyrillic
  }

  /** A small Greek letter at a word's edge or before a capital, as in `TNFα` and `IκBα`. */
  private def isSymbol(letters: Array[Int], index: Int): Boolean = {
    val letter = letters(index)
    val isInside = index > 0 && letters.lift(index + 1).exists(UCharacter.isLowerCase(_))
    UScript.getScript(letter) == UScript.GREEK && UCharacter.isLowerCase(letter) &&
    letter != 'ο' && !isInside
  }
}
