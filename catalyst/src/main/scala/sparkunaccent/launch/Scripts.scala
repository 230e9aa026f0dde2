package sparkunaccent.launch

import java.io.{FileInputStream, IOException, InputStream}
import java.nio.{ByteBuffer, CharBuffer}
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.Files

import org.apache.hadoop.fs.{FileSystem, Path}
import org.apache.spark.SparkConf

/**
 * Reads the SQL shell's scripts ahead of it, from a file, a URL or, as `-`, standard input.
 *
 * Spark stops at a byte order mark, and reads other encodings as garbage without a word.
 */
private[launch] object Scripts {

  /** The same options, with each script replaced by a temporary copy in plain UTF-8. */
  def withCleanCopies(arguments: List[String], conf: SparkConf): List[String] = arguments match {
    case (option @ ("-f" | "-i")) :: source :: rest =>
      val copy = Files.createTempFile("spark-unaccent-", ".sql")
      copy.toFile.deleteOnExit()
      Files.writeString(copy, text(source, conf))
      option :: copy.toString :: withCleanCopies(rest, conf)
    case other :: rest => other :: withCleanCopies(rest, conf)
    case Nil => Nil
  }

  private def text(source: String, conf: SparkConf): String = {
    val name = if (source == "-") "The script on standard input" else source
    val bytes =
      try read(source, conf)
      catch {
        case error: IOException =>
          throw new IOException(s"Cannot read the script $source: ${error.getMessage}", error)
      }
    val decoded = CharBuffer.allocate(bytes.length)
    val isBroken = UTF_8.newDecoder.decode(ByteBuffer.wrap(bytes), decoded, true).isError
    val text = decoded.flip().toString
    if (isBroken) {
      val line = text.count(_ == '\n') + 1
      throw new IOException(s"$name is not UTF-8, at line $line. Save it as UTF-8.")
    }
    text.stripPrefix("\ufeff")
  }

  private def read(source: String, conf: SparkConf): Array[Byte] =
    if (source == "-") System.in.readAllBytes()
    else if (source.contains(":/")) download(new Path(source), conf)
    else drain(new FileInputStream(source))

  private def download(url: Path, conf: SparkConf): Array[Byte] = {
    // Not the cached one, which Spark should be the first to configure.
    val files = FileSystem.newInstance(url.toUri, SparkProgram.hadoopConf(conf))
    try drain(files.open(url))
    finally files.close()
  }

  private def drain(stream: InputStream): Array[Byte] =
    try stream.readAllBytes()
    finally stream.close()
}
