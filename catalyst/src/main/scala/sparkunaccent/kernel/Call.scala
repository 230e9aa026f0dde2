package sparkunaccent.kernel

import java.util.function.{Consumer, Function}

/**
 * One call of a function in a query, with all that it keeps from row to row. Generated code and
 * `eval` both go through it. It serves one thread.
 */
abstract class Call extends Consumer[Any] with Function[Any, Any] {

  /** Takes the value of one of the arguments after the text, for the rows from now on. */
  def use(argument: Any): Unit = ()

  /** Neither the value nor the result is null. */
  def result(value: Any): Any

  // Generated code knows a call by Java's own interfaces alone.
  final override def accept(argument: Any): Unit = use(argument)
  final override def apply(value: Any): Any = result(value)
}
