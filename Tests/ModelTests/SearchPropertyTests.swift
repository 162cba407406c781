import InterleavingModel
import InterleavingWire
import TestSupport
import Testing

/// Random programs of locks and registers, held to an interpreter that shares no code with the model.
@Suite(.serialized) struct SearchPropertyTests {
  enum Step {
    case load(Int)
    case store(Int)
    case add(Int)
    case lock(Int)
    /// Unlocks only what the strand holds.
    case unlock(Int)
    case tryLock(Int)
  }

  /// What both sides keep. A store writes the strand's own number.
  struct State {
    var registers = [0, 0]
    var holders: [Int?] = [nil, nil]
    var seen: [[Int]]

    mutating func apply(_ step: Step, by strand: Int) {
      switch step {
      case .load(let index): seen[strand].append(registers[index])
      case .store(let index): registers[index] = 10 * (strand + 1)
      case .add(let index): registers[index] += 1
      case .lock(let index): holders[index] = strand
      case .unlock(let index): if holders[index] == strand { holders[index] = nil }
      case .tryLock(let index):
        holders[index] = holders[index] ?? strand
        seen[strand].append(holders[index] == strand ? -1 : -2)
      }
    }

    var text: String { "\(registers)\(seen)" }
  }

  static func program(seed: Int) -> [[Step]] {
    var random = SeededGenerator(seed: UInt64(seed))
    func piece() -> [Step] {
      let (register, lock) = (Int.random(in: 0...1, using: &random), Int.random(in: 0...1, using: &random))
      let access = [Step.load(register), .store(register), .add(register)].randomElement(using: &random)!
      switch Int.random(in: 0..<7, using: &random) {
      case 0, 1: return [.lock(lock), access, .unlock(lock)]
      case 2: return [.lock(lock), .lock(1 - lock), .unlock(1 - lock), .unlock(lock)]
      case 3: return [.tryLock(lock), .unlock(lock)]
      default: return [access]
      }
    }
    return seed % 2 == 0 ? [piece() + piece(), piece() + piece()] : [piece(), piece(), piece()]
  }

  static func interpret(_ program: [[Step]], from state: State) -> Set<String> {
    var outcomes: Set<String> = []
    for (strand, steps) in program.enumerated() {
      guard let step = steps.first else { continue }
      if case .lock(let index) = step, state.holders[index] != nil { continue }
      var (rest, next) = (program, state)
      rest[strand].removeFirst()
      next.apply(step, by: strand)
      outcomes.formUnion(interpret(rest, from: next))
    }
    return outcomes.isEmpty ? [program.allSatisfy(\.isEmpty) ? state.text : "stuck"] : outcomes
  }

  static func run(_ program: [[Step]], in script: Script) {
    let world = script.world!
    let (registers, locks) = ([Resource(.atomic), Resource(.atomic)], [Resource(.lock), Resource(.lock)])
    var (state, finished) = (State(seen: program.map { _ in [] }), 0)
    for (strand, steps) in program.enumerated() {
      script.start {
        for step in steps {
          switch step {
          case .load(let index): script.touch(registers[index], .read)
          case .store(let index): script.touch(registers[index], .write)
          case .add(let index): script.touch(registers[index], .accumulate)
          case .lock(let index): world.lock(locks[index])
          case .tryLock(let index): world.lock(locks[index], onlyTry: true)
          case .unlock(let index): if state.holders[index] == strand { world.unlock(locks[index]) }
          }
          state.apply(step, by: strand)
        }
        finished += 1
      }
    }
    world.settle()
    script.show(finished == program.count ? state.text : "stuck")
  }

  @Test func theReducedSearchFindsExactlyThePossibleOutcomes() {
    var stuck = 0
    for seed in 0..<300 {
      let program = Self.program(seed: seed)
      let expected = Self.interpret(program, from: State(seen: program.map { _ in [] }))
      #expect(Script.outcomes { Self.run(program, in: $0) } == expected, "\(program)")
      if expected.contains("stuck") { stuck += 1 }
    }
    #expect(stuck > 0, "No program could deadlock, so that was not tested.")
  }

  @Test func theUnreducedSearchDoesToo() {
    for seed in stride(from: 1, to: 30, by: 2) {
      let program = Self.program(seed: seed)
      let expected = Self.interpret(program, from: State(seen: program.map { _ in [] }))
      #expect(Script.outcomes(.unreduced) { Self.run(program, in: $0) } == expected, "\(program)")
    }
  }
}
