package sparkunaccent.benchmarks

import java.nio.file.{Files, Paths}
import java.util.concurrent.TimeUnit.{MILLISECONDS, NANOSECONDS}
import java.util.function.ToIntFunction

import org.apache.spark.unsafe.types.UTF8String
import org.openjdk.jmh.annotations._

import sparkunaccent.kernel.{Accelerator, WordJoiner}
import sparkunaccent.text._

/** One call of the kernel. Rows are slices of one array, as in a column vector. */
@State(Scope.Thread)
@BenchmarkMode(Array(Mode.AverageTime))
@OutputTimeUnit(NANOSECONDS)
@Fork(value = 1, jvmArgs = Array("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"))
@Warmup(iterations = 4, time = 300, timeUnit = MILLISECONDS)
@Measurement(iterations = 3, time = 200, timeUnit = MILLISECONDS)
class KernelBenchmark {

  /** A file with one row on each line. */
  @Param(Array("")) var file: String = _
  @Param(Array("unaccent")) var function: String = _

  private var rows: Array[UTF8String] = _
  private var next = 0
  private var kernel: ToIntFunction[UTF8String] = _

  @Setup def setUp(): Unit = {
    val bytes = Files.readAllBytes(Paths.get(file))
    val ends = bytes.indices.filter(bytes(_) == '\n')
    rows = (-1 +: ends)
      .zip(ends)
      .map { case (before, end) => UTF8String.fromBytes(bytes, before + 1, end - before - 1) }
      .toArray

    val none = Substitutions.Empty
    val accelerator = Accelerator.of(function match {
      case "unaccent" => Unaccent(none)
      case "search_key" => SearchKey(none)
      case "to_ascii" => ToAscii(none)
      case "slugify" => SlugWords(none)
      case "match_key" => MatchWords(none)
      case "is_normalized" => Form.NFC
      case form => Form.named(form)
    })
    val joiner = new WordJoiner(accelerator)
    joiner.use(UTF8String.fromString("-"))
    kernel = function match {
      case "slugify" | "match_key" => joiner(_).numBytes
      case "is_normalized" => row => if (accelerator.changes(row)) 0 else 1
      case _ => accelerator(_).numBytes
    }
  }

  @Benchmark def call(): Int = {
    next = if (next + 1 < rows.length) next + 1 else 0
    kernel.applyAsInt(rows(next))
  }
}
