package sparkunaccent.expressions

import scala.collection.mutable.ArrayBuffer

import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.codegen._
import org.apache.spark.sql.catalyst.util.{ArrayBasedMapData, ArrayData, GenericArrayData, MapData}
import org.apache.spark.sql.types._
import org.apache.spark.unsafe.Platform

import sparkunaccent.kernel.{Call, Rewriter}

/**
 * Rewrites every string in a value, but for map keys.
 *
 * Arrays of strings and flat structs are written in Spark's binary format. No UTF8String is then
 * stored, so none is built (see `Rewriter`). Writers are used again, so each result is a copy.
 */
final class NestedCall(valueType: DataType, callForField: Int => Rewriter) extends Call {
  private type Walker = Any => Any

  private val calls = ArrayBuffer.empty[Rewriter]
  private val walk = walker(valueType)

  override def use(argument: Any): Unit = calls.foreach(_.use(argument))

  override def result(value: Any): Any = walk(value)

  /** The string fields are numbered depth first. */
  private def nextCall(): Rewriter = {
    calls += callForField(calls.length)
    calls.last
  }

  private def walker(dataType: DataType): Walker = dataType match {
    case _ if !holdsStrings(dataType) => identity
    case _: StringType =>
      val call = nextCall()
      call.result
    case ArrayType(_: StringType, _) => arrayOfStrings()
    case ArrayType(elementType, _) =>
      val element = itemWalker(elementType)
      value => {
        val array = value.asInstanceOf[ArrayData]
        new GenericArrayData(Array.tabulate[Any](array.numElements())(element(array, _)))
      }
    case MapType(_, elementType, _) =>
      val values = walker(ArrayType(elementType))
      value => {
        val map = value.asInstanceOf[MapData]
        new ArrayBasedMapData(map.keyArray(), values(map.valueArray()).asInstanceOf[ArrayData])
      }
    case _ =>
      val types = dataType.asInstanceOf[StructType].fields.map(_.dataType)
      val isFlat = types.forall(t => t.isInstanceOf[StringType] || CodeGenerator.isPrimitiveType(t))
      if (isFlat) flatStruct(types) else struct(types)
  }

  private def itemWalker(itemType: DataType): (SpecializedGetters, Int) => Any = {
    val (get, walk) = (InternalRow.getAccessor(itemType), walker(itemType))
    (items, index) => if (items.isNullAt(index)) null else walk(get(items, index))
  }

  private def arrayOfStrings(): Walker = {
    val call = nextCall()
    val buffer = new UnsafeRowWriter(0)
    // Each element has eight bytes for its offset and size.
    val writer = new UnsafeArrayWriter(buffer, 8)
    value => {
      val array = value.asInstanceOf[ArrayData]
      buffer.reset()
      writer.initialize(array.numElements())
      var index = 0
      while (index < array.numElements()) {
        if (array.isNullAt(index)) writer.setNull8Bytes(index)
        else writer.write(index, call(array.getUTF8String(index)))
        index += 1
      }
      val bytes = java.util.Arrays.copyOf(buffer.getBuffer, buffer.totalSize)
      val result = new UnsafeArrayData
      result.pointTo(bytes, Platform.BYTE_ARRAY_OFFSET.toLong, bytes.length)
      result
    }
  }

  private def flatStruct(types: Array[DataType]): Walker = {
    val writer = new UnsafeRowWriter(types.length)
    val calls = types.map(t => if (t.isInstanceOf[StringType]) nextCall() else null)
    val getters = types.map(InternalRow.getAccessor(_))
    val setters = Array.tabulate(types.length)(index => InternalRow.getWriter(index, types(index)))
    value => {
      val row = value.asInstanceOf[InternalRow]
      writer.reset()
      writer.zeroOutNullBytes()
      var index = 0
      while (index < types.length) {
        if (row.isNullAt(index)) writer.setNullAt(index)
        else if (calls(index) != null)
          writer.write(index, calls(index)(row.getUTF8String(index)))
        else setters(index)(writer.getRow, getters(index)(row, index))
        index += 1
      }
      writer.getRow.copy()
    }
  }

  private def struct(types: Array[DataType]): Walker = {
    val fields = types.map(itemWalker)
    value => {
      val row = value.asInstanceOf[InternalRow]
      new GenericInternalRow(Array.tabulate[Any](fields.length)(index => fields(index)(row, index)))
    }
  }

  private def holdsStrings(dataType: DataType): Boolean = dataType match {
    case _: StringType => true
    case ArrayType(elementType, _) => holdsStrings(elementType)
    case MapType(_, elementType, _) => holdsStrings(elementType)
    case StructType(fields) => fields.exists(field => holdsStrings(field.dataType))
    case _ => false
  }
}
