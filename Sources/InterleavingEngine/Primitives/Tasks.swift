import InterleavingModel
import InterleavingWire

extension Execution {
  func strand(of task: Pointer) -> Strand? { memory.existing(at: UInt(bitPattern: task))?.strand }

  func group(at pointer: Pointer) -> Group {
    let cell = memory.cell(at: UInt(bitPattern: pointer))
    if cell.group == nil { cell.group = Group(family: world.running.family) }
    return cell.group!
  }

  /// Gives a task that has not run yet the strand that `start` makes.
  fileprivate func adopt(_ task: Pointer, start: (Birth) -> Strand) {
    let cell = memory.cell(at: UInt(bitPattern: task))
    cell.strand = start(birth.take() ?? cell.birth.take() ?? Birth())
  }

  /// Nil for the pool.
  fileprivate func actor(_ identity: UInt, _ implementation: UInt) -> Resource? {
    if identity == 0 { return nil }
    if identity == world.mainActor.executor.identity { return world.mainActor }
    guard implementation == 0 else { world.abandon(.outOfReach(feature: "a custom executor")) }
    let actor = memory.resource(at: identity, .actor)
    if actor.executor.identity == 0 {
      actor.executor = (identity, 0)
      if recorder != nil { actor.isolation = .actor(type: Runtime.typeName(ofObjectAt: identity)) }
    }
    return actor
  }
}

private var runningPriority: UInt8 { world.running.task.map(Runtime.priority) ?? 0 }

// Starting and queueing.

@_cdecl("interleaving_on_creating") func onCreating(group: Pointer?, isChild: Bool, isDiscarded: Bool) {
  execution.isCreating = true
  execution.birth = Birth(group: group.map(execution.group), isChild: isChild, isDiscarded: isDiscarded)
}

@_cdecl("interleaving_on_created") func onCreated(task: Pointer) {
  execution.isCreating = false
  guard let birth = execution.birth.take() else { return }
  let cell = execution.memory.cell(at: UInt(bitPattern: task))
  (cell.strand, cell.birth) = (nil, birth)
}

@_cdecl("interleaving_on_enqueue") func onEnqueue(pointer: Pointer, executor: UInt, implementation: UInt) {
  let actor = execution.actor(executor, implementation)
  let job = Job(.runtime(pointer), on: actor, priority: Runtime.priority(of: pointer))
  if !execution.isCreating, pointer == world.running.task {
    world.hop(to: job)
  } else if !Runtime.isTask(pointer) {
    world.start(job)
  } else if !execution.isCreating, let strand = execution.strand(of: pointer) {
    world.wake(strand, with: job)
  } else {
    execution.adopt(pointer) { world.start(task: pointer, $0, with: job) }
  }
}

/// `Task.yield()` queues a job that resumes the task, so the task's own strand can run it.
@_cdecl("interleaving_on_yield") func onYield(job: Pointer) { world.yield(to: Job(.runtime(job))) }

@_cdecl("interleaving_on_timer") func onTimer(job: Pointer, deadline: Int64) {
  world.setTimer(Job(.runtime(job)), task: job, due: deadline - clockOrigin)
}

@_cdecl("interleaving_on_immediate_start") func onImmediateStart(task: Pointer, executor: UInt) {
  execution.adopt(task) { world.beginImmediate(task: task, $0, isOnPool: executor == 0) }
}

@_cdecl("interleaving_on_immediate_end") func onImmediateEnd() { world.endImmediate() }

// Finishing and waiting.

@_cdecl("interleaving_on_completion") func onCompletion(task: Pointer, threw: Bool) {
  if task == world.running.task, !world.running.isTimer { world.complete(threw: threw) }
}

@_cdecl("interleaving_on_task_wait") func onTaskWait(task: Pointer, context: Pointer, resume: UInt) {
  execution.recorder?.noteAwait(by: world.running, in: context, resumingAt: resume)
  if let awaited = execution.strand(of: task) { world.wait(for: awaited, priority: runningPriority) }
}

@_cdecl("interleaving_on_group_wait") func onGroupWait(group: Pointer, context: Pointer, forAll: Bool) {
  execution.recorder?.noteAwait(by: world.running, in: context, resumingAt: 0)
  world.wait(in: execution.group(at: group), forAll: forAll || Runtime.isDraining(context), priority: runningPriority)
}

@_cdecl("interleaving_on_group_end") func onGroupEnd(group: Pointer) {
  execution.memory.existing(at: UInt(bitPattern: group))?.group = nil
}

@_cdecl("interleaving_on_continuation_wait") func onContinuationWait(context: Pointer) {
  execution.recorder?.noteAwait(by: world.running, in: context, resumingAt: 0)
  world.waitForContinuation(priority: runningPriority)
}

@_cdecl("interleaving_on_continuation_resume") func onContinuationResume(task: Pointer) {
  execution.recorder?.note(.resume, by: world.running, on: nil)
  if let strand = execution.strand(of: task) { world.resumeContinuation(of: strand) }
}
