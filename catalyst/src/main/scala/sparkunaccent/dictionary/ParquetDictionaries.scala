package sparkunaccent.dictionary

import java.lang.reflect.Field

import scala.util.Try

import org.apache.spark.sql.execution.datasources.parquet.ParquetDictionary
import org.apache.spark.sql.execution.vectorized.WritableColumnVector
import org.apache.spark.sql.vectorized.ColumnVector

/** Spark wraps Parquet's dictionary anew for each batch. Two private fields lead to the real one. */
private[dictionary] object ParquetDictionaries {
  private val fields = Try(
    (field(classOf[WritableColumnVector]), field(classOf[ParquetDictionary]))
  )

  def canBeRead: Boolean = fields.isSuccess

  /** The same object for all batches of a column chunk. Null if the batch is not in a dictionary. */
  def of(vector: ColumnVector): AnyRef = (vector, fields.toOption) match {
    case (writable: WritableColumnVector, Some((ofVector, ofWrapper))) =>
      ofVector.get(writable) match {
        case wrapper: ParquetDictionary => ofWrapper.get(wrapper)
        case _ => null
      }
    case _ => null
  }

  private def field(owner: Class[_]): Field = {
    val found = owner.getDeclaredField("dictionary")
    found.setAccessible(true)
    found
  }
}
