package sparkunaccent.kernel.tables

import sparkunaccent.text.Rule

/** All that has been learned from one rule. Threads share it, and read it with no lock. */
private[kernel] final class Tables(val rule: Rule) {
  val codePoints = new CodePointTable(rule)
  val memo = new SegmentMemo
  val boundaries = new Boundaries(codePoints)

  /** Null if the rule leaves ASCII alone. */
  val ascii: AsciiMap = AsciiMap.of(codePoints)
}

private[kernel] object Tables {
  private final val MaxIdle = 32

  private val inUse = new WeakCache[Rule, Tables]
  private val oldestFirst = new java.util.LinkedHashSet[Tables]

  /** The JVM keeps the tables of each rule that is in use, and of those that it used last. */
  def of(rule: Rule): Tables = synchronized {
    val tables = inUse(rule)(new Tables(rule))
    oldestFirst.remove(tables)
    oldestFirst.add(tables)
    if (oldestFirst.size > MaxIdle) oldestFirst.remove(oldestFirst.iterator.next())
    tables
  }
}
