package sparkunaccent.expressions

import java.io.{ByteArrayInputStream, ByteArrayOutputStream, ObjectInputStream, ObjectOutputStream}

import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.aggregate._
import org.apache.spark.sql.catalyst.trees.UnaryLike
import org.apache.spark.sql.catalyst.util.{ArrayData, GenericArrayData, MapData}
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.repair.{Examiner, FieldAudit}

/**
 * The aggregate behind Python's `audit`.
 *
 * It numbers the string fields of its argument depth first, a map's keys before its values.
 */
@ExpressionDescription(
  usage = "_FUNC_(value) - Counts the text_findings of each string field in the value. It " +
    "serves pyspark_ext.audit, and its result may change between releases.",
  examples = """
    Examples:
      > SELECT _FUNC_(s)[0].use FROM VALUES ('KrakĂłw') AS t(s);
       fix_mojibake(str, 'windows-1250')
  """
)
case class AuditText(
    child: Expression,
    mutableAggBufferOffset: Int = 0,
    inputAggBufferOffset: Int = 0
) extends TypedImperativeAggregate[Array[FieldAudit]]
    with UnaryLike[Expression] {
  private type Fields = Array[FieldAudit]

  override def prettyName: String = "_audit_text"
  override def nullable: Boolean = false

  override def dataType: DataType = ArrayType(
    StructType.fromDDL(
      "`field` INT, `rows` LONG, `nulls` LONG, `finding` STRING, `count` LONG, " +
        "`example` STRING, `use` STRING"
    )
  )

  @transient private lazy val examiner = new Examiner
  @transient private lazy val walkers = walkersFor(columns.toSeq.map(_.dataType), 0)

  /** Those in `struct(…)` are read as they are, with no struct built for each row. */
  @transient private lazy val columns: Array[Expression] = child match {
    case struct: CreateNamedStruct => struct.valExprs.toArray
    case other => Array(other)
  }

  /** Adds a value, which may be null, to the fields from its first up to `end`. */
  private final class Walker(val end: Int, val add: (Any, Fields) => Unit)

  private def walkersFor(types: Seq[DataType], first: Int): Array[Walker] =
    types.scanLeft(new Walker(first, null))((last, next) => walker(next, last.end)).tail.toArray

  private def walker(dataType: DataType, first: Int): Walker = dataType match {
    case _: StringType =>
      new Walker(first + 1, (text, to) => to(first).add(text.asInstanceOf[UTF8String], examiner))
    case ArrayType(elementType, _) =>
      val (element, get) = (walker(elementType, first), InternalRow.getAccessor(elementType))
      def add(array: ArrayData, to: Fields): Unit =
        if (array != null && element.end > first)
          for (index <- 0 until array.numElements()) element.add(get(array, index), to)
      new Walker(element.end, (value, to) => add(value.asInstanceOf[ArrayData], to))
    case MapType(keyType, valueType, _) =>
      val keys = walker(ArrayType(keyType), first)
      val values = walker(ArrayType(valueType), keys.end)
      def add(map: MapData, to: Fields): Unit = if (map != null) {
        keys.add(map.keyArray(), to)
        values.add(map.valueArray(), to)
      }
      new Walker(values.end, (value, to) => add(value.asInstanceOf[MapData], to))
    case StructType(fields) =>
      val within = walkersFor(fields.toSeq.map(_.dataType), first)
      val getters = fields.map(field => InternalRow.getAccessor(field.dataType))
      def add(row: InternalRow, to: Fields): Unit =
        for (i <- within.indices) within(i).add(if (row == null) null else getters(i)(row, i), to)
      new Walker(endOf(within, first), (value, to) => add(value.asInstanceOf[InternalRow], to))
    case _ => new Walker(first, (_, _) => ())
  }

  private def endOf(walkers: Array[Walker], first: Int): Int = walkers.lastOption.fold(first)(_.end)

  override def createAggregationBuffer(): Fields = Array.fill(endOf(walkers, 0))(new FieldAudit)

  override def update(fields: Fields, row: InternalRow): Fields = {
    var index = 0
    while (index < columns.length) {
      walkers(index).add(columns(index).eval(row), fields)
      index += 1
    }
    fields
  }

  override def merge(fields: Fields, others: Fields): Fields = {
    for ((field, other) <- fields.zip(others)) field.addAll(other)
    fields
  }

  override def eval(fields: Fields): Any = new GenericArrayData(
    for {
      (field, index) <- fields.zipWithIndex
      (finding, count, example, use) <- field.lines
    } yield {
      def text(value: String) = UTF8String.fromString(value)
      InternalRow(index, field.rows, field.nulls, text(finding), count, text(example), text(use))
    }
  )

  override def serialize(fields: Fields): Array[Byte] = {
    val bytes = new ByteArrayOutputStream
    val stream = new ObjectOutputStream(bytes)
    stream.writeObject(fields)
    stream.close()
    bytes.toByteArray
  }

  override def deserialize(bytes: Array[Byte]): Fields =
    new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject().asInstanceOf[Fields]

  override def withNewMutableAggBufferOffset(offset: Int): ImperativeAggregate =
    copy(mutableAggBufferOffset = offset)

  override def withNewInputAggBufferOffset(offset: Int): ImperativeAggregate =
    copy(inputAggBufferOffset = offset)

  override protected def withNewChildInternal(newChild: Expression): Expression =
    copy(child = newChild)
}
