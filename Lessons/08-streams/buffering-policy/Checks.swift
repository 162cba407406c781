import Interleaving
import StandIns
import Testing

/// Reads the stream with a consumer that is busy with the value 1 while the values from 2 to `last` come.
private func readSlowly(_ stream: AsyncStream<Int>, upTo last: Int, from send: (Int) -> Void) async -> [Int] {
  let (handled, busy) = (Shared<[Int]>([]), Gate())
  let consumer = WatchedCall {
    for await number in stream {
      handled.change { $0.append(number) }
      if number == 1 { await busy.wait() }
    }
  }
  defer { consumer.cancel() }
  await settle()
  send(1)
  await settle()
  for number in 2...last { send(number) }
  busy.open()
  await settle()
  return handled.value
}

@Test("a busy consumer moves on to the newest frame", .everySchedule)
func skipsStaleFrames() async {
  let feed = CameraFeed()
  let framesHandled = await readSlowly(feed.frames, upTo: 6, from: feed.didOutputFrame)
  #expect(
    framesHandled == [1, 6], "Frames 2 to 6 came while frame 1 was being handled. Only the newest is of any use.")
}

@Test("a consumer that keeps up gets every frame", .everySchedule)
func keepsUp() async {
  let feed = CameraFeed()
  let outline = WatchedCall { await feed.frames.reduce(into: []) { $0.append($1) } }
  for number in 1...3 {
    await settle()
    feed.didOutputFrame(number)
  }
  await settle()
  feed.stop()
  await settle()
  let framesHandled = outline.value ?? []
  #expect(framesHandled == [1, 2, 3], "Frames should be dropped only when the consumer is behind.")
}

@Test("a burst of photos is saved in full", .everySchedule)
func keepsEveryPhoto() async {
  let feed = CameraFeed()
  let photos = await readSlowly(feed.photos, upTo: 120, from: feed.didCapturePhoto)
  let photosLost = 120 - Set(photos).count
  #expect(
    photosLost == 0, "The user took a burst of 120 while the first was being saved, and expects to keep them all.")
}
