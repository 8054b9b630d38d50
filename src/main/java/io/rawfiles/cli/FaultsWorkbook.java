package io.rawfiles.cli;

import io.rawfiles.model.ColumnType;
import io.rawfiles.report.Fault;
import io.rawfiles.report.Report;
import io.rawfiles.write.OutputColumn;
import io.rawfiles.write.TaskOutput;
import io.rawfiles.write.WriteOptions;
import io.rawfiles.write.WriteTarget;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Writes the rows of {@code operation=faults} as a workbook. */
final class FaultsWorkbook {
  private FaultsWorkbook() {}

  static void write(List<Fault> faults, String path, Configuration hadoop) throws IOException {
    WriteOptions options =
        WriteOptions.parse(Map.of("path", path, "sheetName", "Faults"), "UTC", "static");
    List<OutputColumn> columns = new ArrayList<>();
    for (RecordComponent field : Fault.class.getRecordComponents()) {
      ColumnType type =
          field.getType() == Long.class ? ColumnType.of(ColumnType.Kind.BIGINT) : ColumnType.STRING;
      columns.add(new OutputColumn(Report.columnName(field), type, null));
    }
    try (WriteTarget target = new WriteTarget(options, true, hadoop);
        TaskOutput output = new TaskOutput(target.start(columns, List.of()), hadoop, 0)) {
      for (Fault fault : faults) {
        output.add(List.of(), options.sheetName(), Report.valuesOf(fault).values().toArray());
      }
      target.commit(output.finish());
    }
  }
}
