package sparkunaccent.dictionary

import org.apache.spark.sql.catalyst.expressions.Expression
import org.apache.spark.sql.catalyst.util.ArrayData
import org.apache.spark.sql.execution.vectorized.{OnHeapColumnVector, WritableColumnVector}
import org.apache.spark.sql.types._
import org.apache.spark.sql.vectorized.{ColumnVector, ColumnarArray, ColumnarMap}
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.expressions.TextExpression
import sparkunaccent.kernel.{Chain, Rewriter}
import sparkunaccent.kernel.bytes.Memory

/** A column whose values are computed from another's, as they are read. It serves one task. */
sealed abstract class DerivedVector(resultType: DataType) extends ColumnVector(resultType) {
  protected final var source: ColumnVector = _

  /** Moves on to the next batch. */
  def reading(next: ColumnVector): ColumnVector = {
    source = next
    this
  }

  override def isNullAt(row: Int): Boolean = source.isNullAt(row)
  override def hasNull: Boolean = source.hasNull
  override def numNulls: Int = source.numNulls

  /** The scan owns the source. */
  override def close(): Unit = ()

  private def otherType: Nothing = throw new UnsupportedOperationException(s"It holds $resultType.")
  override def getBoolean(row: Int): Boolean = otherType
  override def getByte(row: Int): Byte = otherType
  override def getShort(row: Int): Short = otherType
  override def getInt(row: Int): Int = otherType
  override def getLong(row: Int): Long = otherType
  override def getFloat(row: Int): Float = otherType
  override def getDouble(row: Int): Double = otherType
  override def getArray(row: Int): ColumnarArray = otherType
  override def getMap(row: Int): ColumnarMap = otherType
  override def getDecimal(row: Int, precision: Int, scale: Int): Decimal = otherType
  override def getUTF8String(row: Int): UTF8String = otherType
  override def getBinary(row: Int): Array[Byte] = otherType
  override def getChild(ordinal: Int): ColumnVector = otherType
}

private[dictionary] object DerivedVector {
  def apply(expression: Expression, maxBytes: Long): DerivedVector = expression match {
    case call: TextExpression if call.dataType.isInstanceOf[StringType] =>
      new TextVector(call, maxBytes)
    case call: TextExpression => new VerdictVector(call, maxBytes)
    case _ => new PresenceVector
  }

  def classFor(expression: Expression): Class[_] = apply(expression, 0).getClass

  /** For a call from text to text, and those inside it. */
  def rewriterFor(call: TextExpression): Rewriter = {
    val own = call.newCall().asInstanceOf[Rewriter]
    call.input match {
      case inner: TextExpression => new Chain(rewriterFor(inner), own)
      case _ => own
    }
  }
}

/** `IS NOT NULL` */
final class PresenceVector extends DerivedVector(BooleanType) {
  override def isNullAt(row: Int): Boolean = false
  override def getBoolean(row: Int): Boolean = !source.isNullAt(row)
}

/** Keeps a result for each entry of the source's dictionary that a row has asked for. */
sealed abstract class RememberingVector(resultType: DataType, maxBytes: Long)
    extends DerivedVector(resultType) {
  private var dictionary: AnyRef = _
  private var ids: WritableColumnVector = _
  private var results = Array.empty[AnyRef]
  private var bytesLeft = 0L

  /** What to keep for this value. A byte array counts against `maxBytes`. */
  protected def compute(text: UTF8String): AnyRef

  override def reading(next: ColumnVector): ColumnVector = {
    val found = ParquetDictionaries.of(next)
    if (found ne dictionary) {
      dictionary = found
      results = Array.empty[AnyRef]
      bytesLeft = maxBytes
    }
    ids = if (found == null) null else next.asInstanceOf[WritableColumnVector].getDictionaryIds
    super.reading(next)
  }

  /** Null if there is no dictionary, or no room. */
  protected final def remembered(row: Int): AnyRef =
    if (ids == null) null
    else {
      val id = ids.getDictId(row)
      if (id < results.length && results(id) != null) results(id) else remember(row, id)
    }

  private def remember(row: Int, id: Int): AnyRef =
    if (bytesLeft <= 8L * Math.max(id - results.length, 0)) null
    else {
      if (id >= results.length) {
        bytesLeft -= 4L * (2 * id + 1 - results.length)
        results = java.util.Arrays.copyOf(results, 2 * id + 1)
      }
      results(id) = compute(source.getUTF8String(row))
      bytesLeft -= (results(id) match {
        case bytes: Array[Byte] => bytes.length + 24
        case _ => 0
      })
      results(id)
    }
}

final class TextVector(call: TextExpression, maxBytes: Long)
    extends RememberingVector(call.dataType, maxBytes) {
  private val rewriter = DerivedVector.rewriterFor(call)

  override protected def compute(text: UTF8String): AnyRef = rewriter(text).getBytes

  /** Both ways end in one new object, which the JIT can leave out: see `Rewriter`. */
  override def getUTF8String(row: Int): UTF8String = {
    var base = remembered(row)
    var start = Memory.arrayStart
    var length = 0
    if (base != null) length = base.asInstanceOf[Array[Byte]].length
    else {
      val result = rewriter(source.getUTF8String(row))
      base = result.getBaseObject
      start = result.getBaseOffset
      length = result.numBytes
    }
    UTF8String.fromAddress(base, start, length)
  }
}

/** For `is_normalized` and `text_findings`, which have few different results. */
final class VerdictVector(call: TextExpression, maxBytes: Long)
    extends RememberingVector(call.dataType, maxBytes) {
  private val outer = call.newCall()
  private val inner = Some(call.input).collect { case text: TextExpression =>
    DerivedVector.rewriterFor(text)
  }.orNull
  private val arrays = new java.util.IdentityHashMap[ArrayData, ColumnarArray]

  override protected def compute(text: UTF8String): AnyRef =
    outer.result(if (inner == null) text else inner(text)) match {
      case names: ArrayData => arrays.computeIfAbsent(names, asColumnar(_))
      case other => other.asInstanceOf[AnyRef]
    }

  private def asColumnar(names: ArrayData): ColumnarArray = {
    val vector = new OnHeapColumnVector(Math.max(names.numElements(), 1), StringType)
    for (index <- 0 until names.numElements())
      vector.putByteArray(index, names.getUTF8String(index).getBytes)
    new ColumnarArray(vector, 0, names.numElements())
  }

  private def verdict(row: Int): AnyRef = {
    val known = remembered(row)
    if (known != null) known else compute(source.getUTF8String(row))
  }

  override def getBoolean(row: Int): Boolean = verdict(row).asInstanceOf[Boolean]
  override def getArray(row: Int): ColumnarArray = verdict(row).asInstanceOf[ColumnarArray]
}
