package sparkunaccent.expressions

import org.apache.spark.SparkThrowable
import org.apache.spark.sql.catalyst.expressions.{
  DefaultStringProducingExpression,
  Expression,
  ImplicitCastInputTypes
}
import org.apache.spark.sql.catalyst.util.CollationFactory
import org.apache.spark.sql.internal.types.StringTypeWithCollation
import org.apache.spark.sql.types.{CharType, DataType, StringType, VarcharType}

/** NULL in gives NULL out, and the first `stringArguments` children are cast to strings. */
trait StringFunction extends Expression with ImplicitCastInputTypes {
  protected def stringArguments: Int = 1

  override def nullIntolerant: Boolean = true

  // The element type is private to Spark, so it cannot be written here.
  override def inputTypes =
    Seq.fill(stringArguments)(StringTypeWithCollation(supportsTrimCollation = true)) ++
      children.drop(stringArguments).map(_.dataType)

  /** The result's type keeps the input's collation, but no length limit: ß grows. */
  protected def unboundedType(input: DataType): DataType = input match {
    case _: CharType | _: VarcharType =>
      val id = input.asInstanceOf[StringType].collationId
      if (id == StringType.collationId) StringType
      else StringType(CollationFactory.fetchCollation(id).collationName)
    case _ => input
  }
}

private[expressions] object StringFunction {

  /** What Spark's errors about named arguments call the function's name. */
  final val NameParameter = "routineName"

  def errorClass(error: SparkThrowable): String = error.getCondition
}

/** Gives a string that comes from no other string, and so takes a view's default collation. */
trait StringSource extends DefaultStringProducingExpression
