package io.rawfiles.write;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every task of a write needs to know.
 *
 * @param columns those of the sheets, so without the partition columns
 * @param id tells this write's files from those of others
 * @param staging the hidden folder in which the tasks leave their workbooks
 * @param earlier the workbook to start from, if there is one
 */
public record WritePlan(
    WriteOptions options,
    List<OutputColumn> columns,
    List<String> partitionColumns,
    String id,
    String staging,
    @Nullable String earlier)
    implements Serializable {}
