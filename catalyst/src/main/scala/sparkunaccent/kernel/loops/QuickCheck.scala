package sparkunaccent.kernel.loops

import sparkunaccent.kernel.bytes.{Memory, Piece}
import sparkunaccent.kernel.tables.{CommonKinds, Kind}

/** Finds how much of a piece a rule leaves as it is, without writing. Most rows end here. */
private[kernel] object QuickCheck {

  /**
   * The part of the mask that is left to write: none, all, or all from a segment on.
   *
   * Plainly: find the first code point whose `Kind` the one before it does not allow. If there is
   * none, nothing is left. If it starts a segment, the text before it is done with.
   */
  def suspects(kinds: Array[Byte], bytes: Array[Byte], start: Long, whole: Long): Long = {
    var mask = whole
    var allowed = Kind.AllowsAll
    while (mask != 0) {
      val word = Memory.word(bytes, start + Piece.first(mask))
      var kind = CommonKinds.ofTwo(kinds, word)
      // Letters and marks take the same branch: they alternate in no pattern to predict.
      if ((kind & allowed) != 0) mask = Piece.dropTwo(mask)
      else {
        if (kind == Kind.Changes) return mask
        kind = CommonKinds.ofThree(kinds, word)
        if ((kind & allowed) == 0) return whole
        mask = Piece.dropThree(mask)
      }
      allowed = Kind.allows(kind)
    }
    0
  }
}
