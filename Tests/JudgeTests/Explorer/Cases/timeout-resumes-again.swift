// The reading cancels its timeout, but a timeout that has already woken resumes the continuation again.
import Interleaving
import Synchronization
import Testing

actor Thermometer {
  func read() -> Int { 21 }
}

func measure(_ deliver: @escaping @Sendable (Int?) -> Void) {
  let timeout = Task {
    try await Task.sleep(for: .milliseconds(1))
    deliver(nil)
  }
  Task {
    let degrees = await Thermometer().read()
    timeout.cancel()
    deliver(degrees)
  }
}

@Test(.everySchedule) func sensitiveTrustsCancel() async {
  let degrees: Int? = await withCheckedContinuation { continuation in
    measure { continuation.resume(returning: $0) }
  }
  #expect(degrees == 21 || degrees == nil)
}

@Test(.everySchedule) func fixedResumesOnce() async {
  let degrees: Int? = await withCheckedContinuation { continuation in
    let pending = Mutex(Optional(continuation))
    measure { value in pending.withLock { $0.take() }?.resume(returning: value) }
  }
  #expect(degrees == 21 || degrees == nil)
}
