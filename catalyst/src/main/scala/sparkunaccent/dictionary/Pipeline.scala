package sparkunaccent.dictionary

import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.aggregate.{AggregateExpression, Complete, Partial}
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback
import org.apache.spark.sql.catalyst.optimizer.BuildLeft
import org.apache.spark.sql.execution._
import org.apache.spark.sql.execution.aggregate.HashAggregateExec
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat
import org.apache.spark.sql.execution.joins.BroadcastHashJoinExec
import org.apache.spark.sql.types.StringType

import sparkunaccent.expressions.TextExpression

/**
 * The nodes, from the top down, that a scan's rows pass through in one piece of generated code.
 * Such code reads a column only where a row needs it, so what is derived stays as lazy as its call.
 */
private[dictionary] final class Pipeline(nodes: List[SparkPlan], scan: FileSourceScanExec)
    extends PredicateHelper {

  /** By each call in canonical form: the column that takes its place. */
  private val derived: Seq[(Expression, Alias)] = {
    val calls = nodes.flatMap(evaluatedForEachRow).flatMap(callsIn)
    val distinct =
      calls.map(_.canonicalized).distinct.map(key => calls.find(_.canonicalized == key).get)
    distinct.map(call => call.canonicalized -> Alias(onScan(call), call.prettyName)())
  }
  private val derivedByCall = derived.toMap

  /** A test for NULL would make Spark decode the string that it tests. */
  private val presences: Seq[(Attribute, Alias)] =
    scan.output.filter(column => derived.exists(_._2.references.contains(column))).map { column =>
      column -> Alias(IsNotNull(column), "is_not_null")()
    }

  private val added = derived.map(_._2) ++ presences.map(_._2)

  /** None if there is nothing to move. `rewriteOther` is for the other side of each join. */
  def rewritten(rewriteOther: SparkPlan => SparkPlan): Option[SparkPlan] =
    if (derived.isEmpty) None
    else {
      val top = rebuild(nodes, nodes.head.outputSet, rewriteOther)
      val hasSameColumns = top.output.map(_.exprId) == nodes.head.output.map(_.exprId)
      val stillFits = Pipeline.streamedFrom(top).forall(Pipeline.fitsGeneratedCode)
      Some(if (hasSameColumns) top else ProjectExec(nodes.head.output, top)).filter(_ => stillFits)
    }

  /** Gives the `wanted` columns, and leaves out what only the calls were reading. */
  private def rebuild(
      rest: List[SparkPlan],
      wanted: AttributeSet,
      rewriteOther: SparkPlan => SparkPlan
  ): SparkPlan = rest match {
    case (project: ProjectExec) :: below =>
      val kept = project.projectList.filter(e => e.isInstanceOf[Alias] || wanted.contains(e))
      val list = kept.map(moved(_).asInstanceOf[NamedExpression]) ++
        added.filter(wanted.contains).map(_.toAttribute)
      val copy =
        ProjectExec(list, rebuild(below, AttributeSet(list.flatMap(_.references)), rewriteOther))
      copy.copyTagsFrom(project)
      copy
    case node :: below =>
      val changed = withoutNullTests(node.mapExpressions(moved), wanted)
      val child = rebuild(below, wanted ++ changed.references, rewriteOther)
      changed.mapChildren(old =>
        if (old eq Pipeline.streamedChild(node)) child else rewriteOther(old)
      )
    case Nil =>
      ColumnarToRowExec(DictionaryProjectExec((scan.output ++ added).filter(wanted.contains), scan))
  }

  private def moved(expression: Expression): Expression = expression.transformDown {
    case call: TextExpression if derivedByCall.contains(call.canonicalized) =>
      derivedByCall(call.canonicalized).toAttribute.withNullability(call.nullable)
  }

  private def withoutNullTests(node: SparkPlan, wanted: AttributeSet): SparkPlan =
    presences.foldLeft(node) {
      case (filter: FilterExec, (column, presence)) if !wanted.contains(column) =>
        val tested = filter.transformExpressions {
          case IsNotNull(same) if same.semanticEquals(column) => presence.toAttribute
        }
        if (tested.references.contains(column)) filter else tested
      case (other, _) => other
    }

  private def evaluatedForEachRow(node: SparkPlan): Seq[Expression] = node match {
    case join: BroadcastHashJoinExec =>
      if (join.buildSide == BuildLeft) join.rightKeys else join.leftKeys
    case filter: FilterExec => splitConjunctivePredicates(filter.condition)
    case other => other.expressions
  }

  /** Not in a branch: a column may be read ahead of the condition. */
  private def callsIn(expression: Expression): Seq[Expression] = expression match {
    case call: TextExpression if isOnScannedColumn(call) => Seq(call)
    case branching: ConditionalExpression => branching.alwaysEvaluatedInputs.flatMap(callsIn)
    case Or(first, _) => callsIn(first)
    case And(first, _) => callsIn(first)
    case aggregate: AggregateExpression if aggregate.filter.nonEmpty => Nil
    case _: LambdaFunction => Nil
    case other => other.children.flatMap(callsIn)
  }

  private def isOnScannedColumn(call: TextExpression): Boolean =
    call.rowArguments.isEmpty && call.input.dataType.isInstanceOf[StringType] && (call.input match {
      case column: Attribute => scan.outputSet.contains(column)
      case inner: TextExpression => isOnScannedColumn(inner)
      case _ => false
    })

  /** Above a filter a column may be known not to be NULL, which it may be in the scan. */
  private def onScan(call: Expression): Expression = call.transformUp { case column: Attribute =>
    scan.output.find(_.exprId == column.exprId).get
  }
}

private[dictionary] object Pipeline {
  def endingIn(top: SparkPlan): Option[Pipeline] = {
    val all = streamedFrom(top)
    all.last match {
      case ColumnarToRowExec(scan: FileSourceScanExec)
          if scan.relation.fileFormat.isInstanceOf[ParquetFileFormat] &&
            all.forall(fitsGeneratedCode) && !all.tail.exists(_.isInstanceOf[HashAggregateExec]) &&
            !all.exists(redefinesColumn(_, scan)) =>
        Some(new Pipeline(all.init, scan))
      case _ => None
    }
  }

  /** Down to the first node that we do not know, which is the last. */
  private def streamedFrom(node: SparkPlan): List[SparkPlan] = node :: (node match {
    case _: ProjectExec | _: FilterExec | _: BroadcastHashJoinExec =>
      streamedFrom(streamedChild(node))
    // A call among its results is on a group's key, not on a scanned row.
    case aggregate: HashAggregateExec
        if aggregate.aggregateExpressions
          .forall(each => Seq(Partial, Complete).contains(each.mode)) &&
          !aggregate.resultExpressions.exists(_.exists(_.isInstanceOf[TextExpression])) =>
      streamedFrom(aggregate.child)
    case _ => Nil
  })

  private def streamedChild(node: SparkPlan): SparkPlan = node match {
    case join: BroadcastHashJoinExec if join.buildSide == BuildLeft => join.right
    case other => other.children.head
  }

  /** As Spark will decide it. Outside generated code, each row would get all that is derived. */
  private def fitsGeneratedCode(node: SparkPlan): Boolean = node match {
    case generated: CodegenSupport =>
      generated.supportCodegen &&
      (node +: node.children).forall(n =>
        !WholeStageCodegenExec.isTooManyFields(n.conf, n.schema)
      ) &&
      !node.expressions.exists(
        _.exists(e => e.isInstanceOf[CodegenFallback] && e.children.nonEmpty)
      )
    case _ => false
  }

  private def redefinesColumn(node: SparkPlan, scan: SparkPlan): Boolean = node.expressions.exists {
    case alias: Alias => scan.outputSet.contains(alias)
    case _ => false
  }
}
