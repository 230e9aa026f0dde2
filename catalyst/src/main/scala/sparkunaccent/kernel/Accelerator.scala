package sparkunaccent.kernel

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.bytes.{Output, Piece}
import sparkunaccent.kernel.loops.{Outcome, PieceWriter, Segments}
import sparkunaccent.kernel.tables.Tables
import sparkunaccent.text.Rule

/**
 * Applies a rule from UTF-8 bytes to UTF-8 bytes. It knows no Unicode: it learns from the rule.
 *
 * A short row is one `Piece`. A long one is cut into pieces where its segments end.
 *
 * @param ruleOf
 *   gives the rule for the value of `rules` or `form`
 */
final class Accelerator(ruleOf: Any => Rule) extends Rewriter(new Output) {

  // It stays small: there are five forms, and `rules` is a constant.
  private val writers = new java.util.HashMap[Any, PieceWriter]
  private var writer: PieceWriter = _

  override def use(choice: Any): Unit = {
    writer = writers.get(choice)
    if (writer == null) {
      val tables = Tables.of(ruleOf(choice))
      writer = new PieceWriter(tables, new Segments(tables), output)
      writers.put(choice, writer)
    }
  }

  override def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
    write(base, start, length, stopAtChange = false)

  /** Exact where no later character undoes a change: the normal forms, and `unaccent` on NFC. */
  def changes(text: UTF8String): Boolean = {
    val changed = write(text.getBaseObject, text.getBaseOffset, text.numBytes, stopAtChange = true)
    if (changed) output.discard()
    changed
  }

  private def write(base: AnyRef, start: Long, length: Int, stopAtChange: Boolean): Boolean = {
    output.begin()
    if (length > Piece.MaxSize) writeLong(base, start, start + length, stopAtChange)
    else writer.write(base, start, length, 0, stopAtChange) == Outcome.Changed
  }

  private def writeLong(base: AnyRef, start: Long, end: Long, stopAtChange: Boolean): Boolean = {
    var at = start
    var skipped = 0
    var changed = false
    while (at < end && !(changed && stopAtChange)) {
      val size = (writer.tables.boundaries.pieceEnd(base, at, end) - at).toInt
      val outcome =
        if (size <= Piece.MaxSize) writer.write(base, at, size, skipped, stopAtChange)
        else writer.writeOversized(base, at, size, skipped)
      at += size
      skipped = if (outcome == Outcome.Skipped) skipped + size else 0
      changed |= outcome == Outcome.Changed
    }
    if (!changed) output.discard()
    else if (skipped > 0) output.append(base, at - skipped, skipped)
    changed
  }
}

object Accelerator {
  def of(rule: Rule): Accelerator = {
    val accelerator = new Accelerator(_ => rule)
    accelerator.use(rule)
    accelerator
  }
}
