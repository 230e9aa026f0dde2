package sparkunaccent.kernel

import scala.concurrent.duration._
import scala.util.Random

import sparkunaccent.Samples
import sparkunaccent.kernel.bytes.Memory
import sparkunaccent.text._

/** Mutates inputs and maps against the oracle: `catalyst/Test/runMain ...Fuzzer MINUTES SEED`. */
object Fuzzer {
  def main(arguments: Array[String]): Unit = {
    require(Memory.checksBounds, "Run the fuzzer with -Dsparkunaccent.checkBounds=true.")
    val deadline = arguments(0).toInt.minutes.fromNow
    val random = new Random(arguments(1).toLong)
    var inputs = 0L
    while (deadline.hasTimeLeft()) {
      val rule =
        if (random.nextBoolean()) Samples.pick(random, Samples.allRules.toIndexedSeq)
        else Samples.pick(random, Samples.ruleFunctions)(randomMap(random))
      val accelerator = Accelerator.of(rule)
      var bytes = Array.emptyByteArray
      for (_ <- 0 until 2000) {
        bytes = mutate(random, bytes)
        Oracle.check(rule, accelerator, bytes, random.nextInt(16))
        inputs += 1
      }
    }
    println(s"$inputs inputs agreed with the plain rule")
  }

  private def randomMap(random: Random): Substitutions = {
    val keys = Form.NFC(Seq.fill(6)(Samples.text(random)).mkString).codePoints.distinct.toArray
    val entries = keys.filterNot(Characters.isMark).map { key =>
      val value = Samples.text(random).codePoints.limit(random.nextInt(4).toLong).toArray
      Character.toString(key) -> new String(value, 0, value.length)
    }
    UserMap.parse(entries.toSeq)
  }

  private def mutate(random: Random, bytes: Array[Byte]): Array[Byte] = {
    val at = random.nextInt(bytes.length + 1)
    random.nextInt(if (bytes.length > 20000) 1 else 8) match {
      case 0 | 1 => Samples.bytes(random)
      case 2 => bytes.patch(at, Array(random.nextInt(256).toByte), 1)
      case 3 => bytes.patch(at, Array.emptyByteArray, 1 + random.nextInt(4))
      case 4 => bytes.patch(at, Samples.bytes(random), 0)
      case 5 => bytes.take(at)
      case 6 => bytes.patch(at, bytes.slice(at, at + 1).map(b => (b ^ 1 << at % 8).toByte), 1)
      case _ =>
        val piece = bytes.slice(at, at + 1 + random.nextInt(12))
        val repeated = Array.fill(1 << random.nextInt(10))(piece).flatten
        bytes.patch(at, repeated, 0)
    }
  }
}
