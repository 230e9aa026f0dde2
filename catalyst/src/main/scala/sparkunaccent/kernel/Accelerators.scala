package sparkunaccent.kernel

import sparkunaccent.text.Rule

/** The JVM's accelerators, one for each rule. Only the most recently used are kept. */
object Accelerators {
  private final val MaxKept = 32

  private val byRecentUse = new java.util.LinkedHashMap[Rule, Accelerator](MaxKept, 0.75f, true) {
    override def removeEldestEntry(eldest: java.util.Map.Entry[Rule, Accelerator]): Boolean =
      size > MaxKept
  }

  def of(rule: Rule): Accelerator =
    synchronized(byRecentUse.computeIfAbsent(rule, new Accelerator(_)))
}
