import InterleavingModel
import InterleavingWire
import Testing

/// One rule of the model in each. They block threads, so they take turns.
@Suite(.serialized) struct WorldTests {
  @Test(arguments: [
    (Use.read, Use.read, 1), (.accumulate, .accumulate, 1), (.read, .accumulate, 2), (.read, .write, 2),
  ])
  func onlyStepsThatConflictAreTriedBothWays(first: Use, second: Use, schedules: Int) {
    let report = Script.explore { script in
      let shared = Resource(.atomic)
      for use in [first, second] { script.start { script.touch(shared, use) } }
      script.start { script.touch(Resource(.atomic)) }
    }
    #expect(report.isExhaustive && report.schedules == schedules)
  }

  @Test(arguments: [(true, Set(["1 2"])), (false, Set(["1 2", "2 1"]))])
  func onlyTheMainActorIgnoresPriority(isMain: Bool, expected: Set<String>) {
    let outcomes = Script.outcomes { script in
      let actor = isMain ? script.world.mainActor : Resource(.actor)
      for number in 1...2 { script.start(on: actor, priority: UInt8(number)) { script.show(number) } }
    }
    #expect(outcomes == expected)
  }

  @Test func jobsThatNothingOrdersReachAnActorEitherWay() {
    let outcomes = Script.outcomes { script in
      for number in 1...2 { script.start { script.start(on: script.world.mainActor) { script.show(number) } } }
    }
    #expect(outcomes == ["1 2", "2 1"])
  }

  @Test(arguments: [(false, false, "ok"), (true, false, "dataRace"), (true, true, "ok")])
  func aRaceNeedsAWriteAndNoOrder(writes: Bool, locks: Bool, expected: String) {
    let outcomes = Script.outcomes { script in
      let (variable, lock) = (Watched(), Resource(.lock))
      variable.access(in: script, isWrite: true)
      script.show("ok")
      for isWrite in [false, writes] {
        script.start {
          if locks { script.world.lock(lock) }
          variable.access(in: script, isWrite: isWrite)
          if locks { script.world.unlock(lock) }
        }
      }
    }
    #expect(outcomes == [expected])
  }

  @Test(arguments: [(false, "stuck"), (true, "")]) func onlyARecursiveLockCanBeTakenTwice(recurses: Bool, ends: String)
  {
    let outcomes = Script.outcomes { script in
      let lock = Resource(.lock)
      for _ in 1...2 { script.world.lock(lock, isRecursive: recurses) }
    }
    #expect(outcomes == [ends])
  }

  @Test func timePassesOnlyWhenNothingCanRun() {
    let outcomes = Script.outcomes { script in
      let log = Resource(.atomic)
      for (name, due) in [("late", 20), ("a", 10), ("b", 10), ("now", 0)] {
        let job = Job(
          .closure {
            script.touch(log)
            script.show("\(name)@\(script.world.readClock())")
          })
        script.world.start(job, at: Int64(due))
      }
      script.world.block(for: 30, label: "")
    }
    #expect(outcomes == ["now@0 a@10 b@10 late@20", "now@0 b@10 a@10 late@20"])
  }

  @Test func aStrandThatWaitsOutASleepCouldHaveGoneFirst() {
    let outcomes = Script.outcomes { script in
      let lock = Resource(.lock)
      for number in 1...2 {
        script.start {
          script.world.lock(lock)
          script.show(number)
          script.world.block(for: 10, label: "")
          script.world.unlock(lock)
        }
      }
      script.world.block(for: 100, label: "")
    }
    #expect(outcomes == ["1 2", "2 1"])
  }

  @Test func aFailureIsShrunkAndItsScheduleReplays() throws {
    func test(_ script: Script) {
      let (flag, noise) = (Resource(.atomic), Resource(.atomic))
      var isSet = false
      for _ in 1...2 { script.start { script.touch(noise) } }
      script.start {
        script.touch(flag)
        isSet = true
      }
      script.start {
        script.touch(flag, .read)
        script.hasFailed = !isSet
      }
    }
    let failure = try #require(Script.explore(Request(), test).failure)
    let schedule = try #require(failure.schedule)
    #expect(failure.kind == .expectation && failure.dependsOnOrder && schedule.switches.count == 1)
    #expect(Script.explore(Request(goal: .replay(schedule)), test).failure?.schedule == schedule)
    let stale = Script.explore(Request(goal: .replay(Schedule())), test)
    #expect(stale.failure?.schedule == schedule && stale.caveat == .searchedAgain)
  }

  @Test func aSearchThatRunsOutOfBudgetClaimsNoProof() {
    let report = Script.explore(Request(budget: 100)) { script in
      let shared = Resource(.atomic)
      for _ in 1...4 { script.start { script.touch(shared) } }
    }
    #expect(!report.isExhaustive && report.failure == nil && report.schedules > 1)
  }

  @Test(arguments: [false, true]) func aCrowdIsCoveredOnlyIfItsLastNeedNotGoFirst(competes: Bool) {
    let report = Script.explore(Request(budget: 3000)) { script in
      let shared = Resource(.atomic)
      for number in 0..<70 {
        script.start { script.touch(competes && (number == 0 || number == 69) ? shared : Resource(.atomic)) }
      }
    }
    #expect(report.failure == nil && (report.isExhaustive ? report.schedules == (competes ? 2 : 1) : competes))
  }

  @Test(arguments: [false, true]) func onlyASlowMachineLetsATimerOvertakeWork(isSlow: Bool) {
    var request = Request()
    request.isSlowMachine = isSlow
    let report = Script.explore(request) { script in
      let flag = Resource(.atomic)
      var isSet = false
      script.start {
        script.touch(flag)
        isSet = true
      }
      script.world.block(for: 10, label: "")
      script.touch(flag, .read)
      script.hasFailed = !isSet
    }
    #expect((report.failure != nil) == isSlow && (report.sensitivity != nil) == !isSlow)
  }

  @Test func aTestThatDoesNotRepeatItselfClaimsNoProof() {
    var runs = 0
    let report = Script.explore(Request(budget: 300)) { script in
      let shared = Resource(.atomic)
      runs += 1
      for _ in 0..<(runs == 1 ? 2 : 3) { script.start { script.touch(shared) } }
    }
    #expect(!report.isExhaustive && report.caveat == .notRepeatable)
  }
}
