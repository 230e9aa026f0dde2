package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions.{GenericInternalRow, SpecializedGetters}
import org.apache.spark.sql.catalyst.util.{ArrayBasedMapData, ArrayData, GenericArrayData, MapData}
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Accelerator

/** Passes every string in a value through the accelerator, but for map keys. */
final class NestedRewriter(dataType: DataType, accelerator: Accelerator) {
  private val rewrite = rewriterFor(dataType)

  def apply(value: Any): Any = rewrite(value)

  private def rewriterFor(valueType: DataType): Any => Any = valueType match {
    case _: StringType => value => accelerator(value.asInstanceOf[UTF8String])
    case _ if !holdsStrings(valueType) => identity
    case ArrayType(elementType, _) =>
      val element = readerFor(elementType)
      value => {
        val array = value.asInstanceOf[ArrayData]
        new GenericArrayData(Array.tabulate[Any](array.numElements())(element(array, _)))
      }
    case MapType(_, elementType, _) =>
      val values = rewriterFor(ArrayType(elementType))
      value => {
        val map = value.asInstanceOf[MapData]
        new ArrayBasedMapData(map.keyArray(), values(map.valueArray()).asInstanceOf[ArrayData])
      }
    case _ =>
      val fields = valueType.asInstanceOf[StructType].fields.map(field => readerFor(field.dataType))
      value => {
        val row = value.asInstanceOf[InternalRow]
        new GenericInternalRow(Array.tabulate[Any](fields.length)(i => fields(i)(row, i)))
      }
  }

  private def readerFor(itemType: DataType): (SpecializedGetters, Int) => Any = {
    val read = InternalRow.getAccessor(itemType, nullable = false)
    val rewriteItem = rewriterFor(itemType)
    (items, index) => if (items.isNullAt(index)) null else rewriteItem(read(items, index))
  }

  private def holdsStrings(valueType: DataType): Boolean = valueType match {
    case _: StringType => true
    case ArrayType(elementType, _) => holdsStrings(elementType)
    case MapType(_, elementType, _) => holdsStrings(elementType)
    case StructType(fields) => fields.exists(field => holdsStrings(field.dataType))
    case _ => false
  }
}
