package sparkunaccent.dictionary

import org.apache.spark.rdd.RDD
import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.plans.physical.Partitioning
import org.apache.spark.sql.execution.{SparkPlan, UnaryExecNode}
import org.apache.spark.sql.vectorized.{ColumnVector, ColumnarBatch}

import sparkunaccent.expressions.TextExpression

/** Gives some of each batch's columns, and others that are derived from them as they are read. */
case class DictionaryProjectExec(columns: Seq[NamedExpression], child: SparkPlan)
    extends UnaryExecNode {
  override def output: Seq[Attribute] = columns.map(_.toAttribute)
  override def outputPartitioning: Partitioning = child.outputPartitioning
  override def outputOrdering: Seq[SortOrder] = child.outputOrdering
  override def supportsColumnar: Boolean = true

  private def sources: Seq[Int] =
    columns.map(column => child.output.indexWhere(column.references.contains))

  /** With the exact classes, generated code calls each vector directly. */
  override def vectorTypes: Option[Seq[String]] = Some(columns.zip(sources).map {
    case (Alias(expression, _), _) => DerivedVector.classFor(expression).getName
    case (_, source) => child.vectorTypes.fold(classOf[ColumnVector].getName)(_(source))
  })

  override protected def doExecuteColumnar(): RDD[ColumnarBatch] = {
    val columnsAndSources = columns.zip(sources).toArray
    val bytesForEach = DictionaryProjectExec.MaxBytesForTask /
      Math.max(columns.count(_.exists(_.isInstanceOf[TextExpression])), 1)
    child.executeColumnar().mapPartitions { batches =>
      val makers = columnsAndSources.map {
        case (Alias(expression, _), source) =>
          val vector = DerivedVector(expression, bytesForEach)
          (batch: ColumnarBatch) => vector.reading(batch.column(source))
        case (_, source) => (batch: ColumnarBatch) => batch.column(source)
      }
      batches.map(batch => new ColumnarBatch(makers.map(_(batch)), batch.numRows))
    }
  }

  override protected def doExecute(): RDD[InternalRow] =
    throw new IllegalStateException(s"$nodeName gives batches alone.")

  override protected def withNewChildInternal(newChild: SparkPlan): SparkPlan =
    copy(child = newChild)
}

private[dictionary] object DictionaryProjectExec {

  /** For the results that a task keeps. Beyond it, a value is computed for each row. */
  private final val MaxBytesForTask = 32L << 20
}
