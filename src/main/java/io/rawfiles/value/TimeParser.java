package io.rawfiles.value;

import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Dates and timestamps. */
final class TimeParser implements ValueParser {
  private final Kind type;
  private final ZoneId zone;
  private final WrittenTime time;
  private final boolean needsZone;
  private boolean isTime;

  TimeParser(Kind type, TypeOptions formats, boolean inferred) {
    this.type = type;
    this.zone = type == Kind.TIMESTAMP ? formats.timeZone().normalized() : ZoneOffset.UTC;
    this.time = new WrittenTime(formats, type == Kind.DATE);
    this.needsZone = inferred && type == Kind.TIMESTAMP;
  }

  @Override
  public boolean parse(CellText text, RowBatch batch, int index) {
    isTime = time.scan(text);
    if (!isTime
        || (time.hasZone() ? type != Kind.TIMESTAMP : needsZone)
        || (type == Kind.DATE && !time.isMidnight())) {
      return false;
    }
    long value = type == Kind.DATE ? time.day() : time.micros(zone);
    if (value == WrittenTime.NO_TIME) {
      return false;
    }
    batch.setValue(index, value);
    return true;
  }

  @Override
  public String advice() {
    if (!isTime) {
      return "Read the column as a string, or set %s to how all of its values are written"
          .formatted(type == Kind.DATE ? "dateFormat" : "timestampFormat");
    } else if (type != Kind.TIMESTAMP) {
      return "Give the column the type TIMESTAMP" + (time.hasZone() ? "" : "_NTZ");
    }
    return time.hasZone()
        ? "The clocks of its zone skip that time: read the column as a string"
        : "The clocks of %s skip that time: set timeZone to the file's, or use TIMESTAMP_NTZ"
            .formatted(zone);
  }
}
