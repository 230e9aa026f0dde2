package sparkunaccent.kernel

/**
 * One call of a function in a query, with all that it keeps from row to row. Generated code and
 * `eval` both go through it. It serves one thread.
 */
abstract class Call {

  /** Takes the value of one of the arguments after the text, for the rows from now on. */
  def use(argument: Any): Unit = ()

  /** Neither the value nor the result is null. */
  def result(value: Any): Any
}
