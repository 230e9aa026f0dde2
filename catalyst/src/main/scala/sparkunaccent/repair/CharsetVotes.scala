package sparkunaccent.repair

/** Works out which of the common charsets a column was misread in, from all of its rows. */
private[repair] final class CharsetVotes extends Serializable {
  import CharsetVotes._

  private val rows = new java.util.HashMap[Vote, Long]

  def add(diagnosis: Diagnosis): Unit = {
    val gains = diagnosis.readings.map(_.fold(-1L)(_.gain))
    val repairing = bitsWhere(gains(_) >= 0)
    var best = repairing & bitsWhere(gains(_) == gains.max)
    // Windows-1252 would repair these controls too, but it cannot have made them.
    val text = diagnosis.text
    if (text.existsBeyondAscii(at => Mojibake.isLostSign(text(at)))) best &= ~WindowsBit
    if (diagnosis.isMojibake || repairing != 0)
      count(Vote(diagnosis.isMojibake, if (repairing == 0) WindowsBit else repairing, best), 1)
  }

  def addAll(other: CharsetVotes): Unit = other.rows.forEach(count(_, _))

  private def count(vote: Vote, times: Long): Unit = rows.merge(vote, times, _ + _)

  /**
   * The calls that repair each row that is surely damaged: one, unless the column has had several
   * accidents. Rows that fit both readings only settle a tie between charsets.
   */
  def calls: List[String] = {
    val (sure, doubtful) = rows.keySet.toArray(Array.empty[Vote]).toList.partition(_.isSure)
    def tally(votes: List[Vote], charset: Int): Long =
      votes.filter(vote => (vote.best & 1 << charset) != 0).map(rows.get).sum

    def callsFor(left: List[Vote]): List[String] =
      if (left.isEmpty) Nil
      // No row that is left reads back, so nothing vouches for a charset.
      else if (left.forall(_.best == 0)) List(Finding.Mojibake.remedy)
      else {
        val winner = Misreading.common.indices.maxBy(c => (tally(left, c), tally(doubtful, c)))
        s"${Finding.Mojibake.remedy}(str, '${Misreading.common(winner)}')" ::
          callsFor(left.filter(vote => (vote.repairing & 1 << winner) == 0))
      }
    callsFor(sure)
  }
}

private[repair] object CharsetVotes {

  /** With a bit for each common charset that would repair the row, and for each that suits best. */
  private final case class Vote(isSure: Boolean, repairing: Int, best: Int)

  private val WindowsBit = bitsWhere(Misreading.common(_) eq Misreading.Windows)

  private def bitsWhere(test: Int => Boolean): Int =
    Misreading.common.indices.foldLeft(0)((bits, index) =>
      if (test(index)) bits | 1 << index else bits
    )
}
