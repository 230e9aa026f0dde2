package sparkunaccent.expressions

import org.apache.spark.SparkThrowable
import org.apache.spark.sql.catalyst.expressions.{
  Expression,
  ImplicitCastInputTypes,
  NullIntolerant
}
import org.apache.spark.sql.types.{DataType, StringType}

/** NULL in gives NULL out, and the first `stringArguments` children are cast to strings. */
trait StringFunction extends Expression with ImplicitCastInputTypes with NullIntolerant {
  protected def stringArguments: Int = 1

  override def inputTypes: Seq[DataType] =
    Seq.fill(stringArguments)(StringType) ++ children.drop(stringArguments).map(_.dataType)

  /** The result's type. CHAR and VARCHAR values reach expressions as plain strings. */
  protected def unboundedType(input: DataType): DataType = StringType
}

private[expressions] object StringFunction {

  /** What Spark's errors about named arguments call the function's name. */
  final val NameParameter = "functionName"

  def errorClass(error: SparkThrowable): String = error.getErrorClass
}

/** Gives a string that comes from no other string. */
trait StringSource extends Expression {
  override def dataType: DataType = StringType
}
