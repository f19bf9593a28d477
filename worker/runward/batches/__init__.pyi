from .workbooks import write_xlsx as write_xlsx
from .workbooks import xlsx_records as xlsx_records
