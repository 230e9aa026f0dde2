package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.{Expression, Literal}
import org.apache.spark.sql.catalyst.util.MapData
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Accelerator
import sparkunaccent.text.{Language, Rule, Substitutions, UserMap}

/** The constant `rules`: a language code or a map. */
case class RulesArgument(child: Expression)(protected val accepted: Boolean)
    extends ParsedArgument {
  override protected def stringArguments: Int = 0
  override protected def newParser: ArgumentParser = RulesParser

  override protected def problemOfKind: Option[String] =
    problemUnlessConstant("rules").orElse(child.dataType match {
      case code if isText(code) => None
      case MapType(keyType, valueType, _) if isText(keyType) && isText(valueType) => None
      case other =>
        Some(s"The rules must be a language code or a map of strings, not ${other.sql}.")
    })

  // NULL, map() and map('a', NULL) have no string type yet.
  private def isText(dataType: DataType): Boolean =
    dataType == NullType || dataType.isInstanceOf[StringType]

  override protected def withNewChildInternal(newChild: Expression): Expression =
    RulesArgument(newChild)(isAcceptedNow)
}

/** What a `RulesArgument` evaluates to. Plans show the `label`. */
final case class Rules(substitutions: Substitutions)(private val label: String) {

  // Spark hashes expressions again and again, and a map may be large.
  @transient override lazy val hashCode: Int = substitutions.hashCode

  override def toString: String = label
}

private[expressions] object Rules {
  private val Absent = Rules(Substitutions.Empty)("")

  def accelerator(ruleFor: Substitutions => Rule): Accelerator =
    new Accelerator(rules => ruleFor(rules.asInstanceOf[Rules].substitutions))

  /** What a call without `rules` gets. */
  def absent(): Expression = Literal(Absent, Argument.Type)

  def isAbsent(value: Any): Boolean = value.asInstanceOf[AnyRef] eq Absent
}

private object RulesParser extends ArgumentParser {
  private type Entries = Seq[(String, String)]

  // One map often serves many columns, and the analyzer copies each of them several times.
  @volatile private var lastMap = Option.empty[(Entries, Rules)]

  override def parse(value: Any): Rules = value match {
    case map: MapData => ofEntries(entriesOf(map))
    case code => Rules(Language.named(code.toString))(code.toString)
  }

  private def ofEntries(entries: Entries): Rules =
    lastMap.collect { case (`entries`, rules) => rules }.getOrElse {
      val rules = Rules(UserMap.parse(entries))(s"map of ${entries.length}")
      lastMap = Some(entries -> rules)
      rules
    }

  private def entriesOf(map: MapData): Entries =
    (0 until map.numElements()).map { index =>
      val key = text(map.keyArray().getUTF8String(index))
      if (map.valueArray().isNullAt(index))
        fail(s"The rules map has NULL for '$key'. Use '' to delete a character.")
      key -> text(map.valueArray().getUTF8String(index))
    }

  private def text(bytes: UTF8String): String = {
    val decoded = bytes.toString
    if (UTF8String.fromString(decoded) != bytes)
      fail(s"The rules map holds '$decoded', which is not valid UTF-8.")
    decoded
  }

  private def fail(message: String): Nothing = throw new IllegalArgumentException(message)
}
